import { can, type Condition, type Ticket, type WallQuery } from '@balcao/contracts';
import { useDraggable } from '@dnd-kit/core';
import { Box, Button, Stack, styled, Typography } from '@mui/material';
import { ArrowRightLeft, Inbox } from 'lucide-react';
import { memo, Suspense, useEffect, useMemo, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { useUser } from '../../../client/index.ts';
import { ActionIcon, color, hairline, onePane, PagedRows, touch, useTexts } from '../../../ui/index.ts';
import { useContactName } from '../../contacts/records/index.ts';
import { TransferDialog, useTicketList, WaitingClock } from '../../inbox/tickets/index.ts';
import type { Place } from './WallCard.tsx';
import { texts } from './texts.ts';

interface Props {
  place?: Place;
  filters: WallQuery;
  onShowAll: () => void;
}

function conditionsFor(place: Place | undefined, { userId, storeId }: WallQuery): Condition[] {
  const is = (field: string, value: Condition['value']): Condition => ({ field, op: 'is', value });
  const agentId = place?.kind === 'user' ? place.id : userId;
  const within = storeId ? [is('store', storeId)] : [];
  if (place?.kind === 'queue')
    return [
      is('status', 'pending'),
      place.id ? is('queue', place.id) : { field: 'queue', op: 'isEmpty' },
      ...within,
    ];
  return agentId
    ? [is('status', 'open'), is('user', agentId), ...within]
    : [is('status', ['pending', 'open']), ...within];
}

/** The tickets of the chosen card, or of the whole wall, the longest wait first. */
export function WallTickets({ place, filters, onShowAll }: Props) {
  const t = useTexts(texts);
  const { id: viewerId } = useUser();
  const view = useMemo(
    () => ({
      viewerId,
      showAll: true,
      snoozed: false,
      sort: 'longestWait' as const,
      filter: { all: conditionsFor(place, filters) },
    }),
    [viewerId, place, filters],
  );
  const { query, tickets } = useTicketList(view);
  const [transferring, setTransferring] = useState<Ticket>();
  const title = place?.name ?? t('longestWaits');

  // On a narrow screen it lies below the cards.
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (place) section.current?.scrollIntoView({ block: 'start' });
  }, [place]);

  return (
    <Stack
      ref={section}
      component="section"
      aria-label={title}
      sx={{
        width: 340,
        flexShrink: 0,
        borderLeft: hairline,
        [onePane]: { width: 'auto', minHeight: '60%', borderLeft: 0, borderTop: hairline },
      }}
    >
      <Box sx={{ px: 4, py: 3, borderBottom: hairline }}>
        <Stack direction="row" sx={{ alignItems: 'center', minHeight: 26 }}>
          <Typography variant="h2" noWrap sx={{ flex: 1 }}>
            {title}
          </Typography>
          {place && (
            <Button variant="text" size="small" onClick={onShowAll}>
              {t('showAll')}
            </Button>
          )}
        </Stack>
        <Typography
          variant="caption"
          component="p"
          color="textSecondary"
          sx={{ [touch]: { display: 'none' } }}
        >
          {t('howTo')}
        </Typography>
      </Box>
      <Box sx={{ flex: 1, overflowY: 'auto' }}>
        <PagedRows
          query={query}
          rows={tickets}
          search=""
          empty={{ icon: <Inbox />, title: t('empty'), text: '' }}
        >
          {(rows) =>
            rows.map((ticket) => <Row key={ticket.id} ticket={ticket} onTransfer={setTransferring} />)
          }
        </PagedRows>
      </Box>
      <Suspense>
        {transferring && <TransferDialog ticket={transferring} onClose={() => setTransferring(undefined)} />}
      </Suspense>
    </Stack>
  );
}

const Frame = styled('article')({
  display: 'flex',
  alignItems: 'center',
  gap: 6,
  padding: '8px 8px 8px 16px',
  borderBottom: hairline,
  whiteSpace: 'nowrap',
  '& a': { flex: 1, minWidth: 0, color: 'inherit', textDecoration: 'none' },
  '& a > *': { display: 'block', overflow: 'hidden', textOverflow: 'ellipsis' },
  '& b': { fontWeight: 500 },
  '& small': { fontSize: 12, color: color('text.secondary') },
  '&:hover': { backgroundColor: color('action.hover') },
});

const Row = memo(function Row({
  ticket,
  onTransfer,
}: {
  ticket: Ticket;
  onTransfer: (ticket: Ticket) => void;
}) {
  const t = useTexts(texts);
  const name = useContactName()(ticket.contact);
  const manages = can(useUser(), 'tickets.manage');
  const { setNodeRef, listeners, isDragging } = useDraggable({
    id: ticket.id,
    data: ticket,
    disabled: !manages,
  });

  return (
    <Frame ref={setNodeRef} {...listeners} style={{ opacity: isDragging ? 0.4 : 1 }}>
      <Link to={`/tickets/${ticket.uuid}`} draggable={false}>
        <b>{name}</b>
        <small>{[ticket.user?.name, ticket.queue?.name ?? t('noQueue')].filter(Boolean).join(' · ')}</small>
      </Link>
      <WaitingClock since={ticket.waitingSince} target={ticket.target} />
      {manages && (
        <ActionIcon
          label={t('transfer', { name })}
          icon={ArrowRightLeft}
          onClick={() => onTransfer(ticket)}
        />
      )}
    </Frame>
  );
});
