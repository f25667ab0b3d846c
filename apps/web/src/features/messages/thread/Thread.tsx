import type { Ticket } from '@balcao/contracts';
import { Box, Skeleton, Stack } from '@mui/material';
import { MessagesSquare } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useLiveEvent } from '../../../client/index.ts';
import { EmptyState, ErrorState, Loading, RetryNotice, useTexts, visuallyHidden } from '../../../ui/index.ts';
import { texts } from '../texts.ts';
import { MessageList } from './MessageList.tsx';
import { useThread } from './useThread.ts';

/** A ticket's conversation, and the contact's earlier ones above it. Key it by ticket. */
export function Thread({ ticket }: { ticket: Ticket }) {
  const t = useTexts(texts);
  const { query, rows } = useThread(ticket.id);
  // Taken as the ticket opens, because opening it marks it read.
  const [unread] = useState(ticket.unreadMessages);
  const { fetchNextPage } = query;
  const loadOlder = useCallback(() => void fetchNextPage({ cancelRefetch: false }), [fetchNextPage]);
  const canLoadOlder = query.hasNextPage && !query.isFetching && !query.error;

  if (!rows)
    return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <ThreadSkeleton />;
  if (rows.length === 0) return <EmptyState icon={<MessagesSquare />} title={t('noMessages')} />;
  return (
    <Box sx={{ flex: 1, minHeight: 0, position: 'relative' }}>
      <MessageList
        ticket={ticket}
        rows={rows}
        unread={unread}
        loadOlder={canLoadOlder ? loadOlder : undefined}
      />
      <Box sx={{ position: 'absolute', inset: '0 0 auto' }}>
        <RetryNotice query={query} />
      </Box>
      <Announcer ticketId={ticket.id} />
    </Box>
  );
}

/** Reads out what arrives, and never history. */
function Announcer({ ticketId }: { ticketId: number }) {
  const [latest, setLatest] = useState('');
  useLiveEvent('appMessage', ({ action, message }) => {
    if (action === 'create' && message.ticketId === ticketId && !message.fromMe) setLatest(message.body);
  });
  return (
    <Box aria-live="polite" sx={visuallyHidden}>
      {latest}
    </Box>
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
