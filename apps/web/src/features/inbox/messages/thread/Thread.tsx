import { channelAbilities, channelNames, type Message, type Ticket } from '@balcao/contracts';
import { Box, LinearProgress, Skeleton, Stack } from '@mui/material';
import { MessagesSquare } from 'lucide-react';
import { lazy, Suspense, useCallback, useEffect, useMemo, useState } from 'react';
import { EmptyState, ErrorState, Loading, RetryNotice, useTexts } from '../../../../ui/index.ts';
import { stopPlayback } from '../content/playback.ts';
import { changeDraft, useDraftStore } from '../drafts.ts';
import { quoteOf } from '../quoteOf.ts';
import { texts } from '../texts.ts';
import { Announcer } from './Announcer.tsx';
import { MessageList } from './MessageList.tsx';
import { ThreadContext, type ThreadTools } from './threadContext.ts';
import { useJump } from './useJump.ts';
import { useThread } from './useThread.ts';

const MessageActions = lazy(() => import('../actions/MessageActions.tsx'));
const MatchStepper = lazy(() => import('./MatchStepper.tsx'));
const Lightbox = lazy(() => import('../lightbox/Lightbox.tsx'));

interface Props {
  ticket: Ticket;
  readOnly?: boolean;
  /** Called once its messages are on screen. */
  onShown?: () => void;
}

/** A ticket's conversation, and the contact's earlier ones above it. Key it by ticket. */
export function Thread({ ticket, readOnly = false, onShown }: Props) {
  const t = useTexts(texts);
  // Taken as the ticket opens, because opening it marks it read.
  const [unread] = useState(ticket.unreadMessages);
  const thread = useThread(ticket.id, unread);
  const { query, rows } = thread;
  const { jump, seeking, jumpTo, matches } = useJump(ticket.uuid, thread);
  const { fetchNextPage } = query;
  const loadOlder = useCallback(() => void fetchNextPage({ cancelRefetch: false }), [fetchNextPage]);
  const canLoadOlder = query.hasNextPage && !query.isFetching && !query.error;

  const [menu, setMenu] = useState<{ message: Message; beside: DOMRect }>();
  const [enlarged, setEnlarged] = useState<number>();
  const draft = useDraftStore(ticket.id);
  const { editAndDelete: canChangeSent, reactions: canReact } =
    channelAbilities[ticket.channel ?? channelNames[0]];
  const takesReplies = !readOnly && ticket.status === 'open' && !ticket.contact.isBlocked;
  const tools = useMemo<ThreadTools>(
    () => ({
      inGroupChat: ticket.isGroup,
      canChangeSent,
      canReact,
      replyTo: takesReplies
        ? (message) => changeDraft(draft, { mode: 'reply', quoted: quoteOf(message) })
        : undefined,
      jumpTo,
      openMenu: readOnly
        ? undefined
        : (message, element) => setMenu({ message, beside: element.getBoundingClientRect() }),
      enlarge: setEnlarged,
    }),
    [ticket.isGroup, canChangeSent, canReact, takesReplies, readOnly, draft, jumpTo],
  );
  useEffect(() => stopPlayback, []);
  const isShown = rows !== undefined;
  useEffect(() => {
    if (isShown) onShown?.();
  }, [isShown, onShown]);
  // With no rows there is no top to scroll to.
  const isBare = rows?.length === 0;
  useEffect(() => {
    if (isBare && canLoadOlder) loadOlder();
  }, [isBare, canLoadOlder, loadOlder]);

  if (!rows)
    return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <ThreadSkeleton />;
  if (rows.length === 0) return <EmptyState icon={<MessagesSquare />} title={t('noMessages')} />;
  return (
    <ThreadContext value={tools}>
      <Box sx={{ flex: 1, minHeight: 0, position: 'relative' }}>
        <MessageList
          ticketId={ticket.id}
          rows={rows}
          unread={unread}
          jump={jump}
          loadOlder={canLoadOlder ? loadOlder : undefined}
        />
        <Box sx={{ position: 'absolute', inset: '0 0 auto' }}>
          {seeking && <LinearProgress aria-label={t('seeking')} sx={{ height: 2 }} />}
          <RetryNotice query={query} />
          <Suspense>
            {matches && <MatchStepper key={matches.join()} ids={matches} onStep={jumpTo} />}
          </Suspense>
        </Box>
        <Announcer ticketId={ticket.id} />
      </Box>
      <Suspense>
        {menu && <MessageActions {...menu} onClose={() => setMenu(undefined)} />}
        {enlarged && <Lightbox rows={rows} messageId={enlarged} onShow={setEnlarged} />}
      </Suspense>
    </ThreadContext>
  );
}

function ThreadSkeleton() {
  return (
    <Loading rows={3}>
      <Stack sx={{ gap: 3, px: 5, pt: 3 }}>
        <Skeleton variant="rounded" width="40%" height={33} sx={{ borderRadius: 2 }} />
        <Skeleton variant="rounded" width="52%" height={54} sx={{ borderRadius: 2, alignSelf: 'flex-end' }} />
      </Stack>
    </Loading>
  );
}
