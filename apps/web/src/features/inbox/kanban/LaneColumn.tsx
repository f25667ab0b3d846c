import type { Ticket } from '@balcao/contracts';
import { Skeleton, Stack, Typography } from '@mui/material';
import { Virtuoso } from 'react-virtuoso';
import { DropLane } from '../../../ui/DragBoard.tsx';
import { CountBadge, Dot, ErrorState, Loading, RetryNotice, useTexts } from '../../../ui/index.ts';
import { Card } from './Card.tsx';
import { useCards, type Lane } from './cards.ts';
import { texts } from './texts.ts';

interface Props {
  lane: Lane;
  lanes: Lane[];
  onMove: (ticket: Ticket, to: Lane) => void;
}

export function LaneColumn({ lane, lanes, onMove }: Props) {
  const t = useTexts(texts);
  const { query, cards, count } = useCards(lane.id);

  function content() {
    if (!cards && query.error) return <ErrorState error={query.error} onRetry={query.refetch} />;
    if (!cards) {
      return (
        <Loading rows={3}>
          <Skeleton variant="rounded" height={104} sx={{ mx: 2, mb: 2 }} />
        </Loading>
      );
    }
    if (cards.length === 0) {
      return (
        <Typography color="textSecondary" sx={{ py: 8, textAlign: 'center' }}>
          {t('emptyLane')}
        </Typography>
      );
    }
    return (
      <Virtuoso
        data={cards}
        tabIndex={-1}
        computeItemKey={(_, { id }) => id}
        increaseViewportBy={400}
        endReached={() => query.hasNextPage && !query.isFetching && void query.fetchNextPage()}
        itemContent={(_, ticket) => <Card ticket={ticket} lane={lane} lanes={lanes} onMove={onMove} />}
      />
    );
  }

  return (
    <DropLane lane={lane}>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 2, height: 40, flexShrink: 0, px: 3 }}>
        {lane.tag && <Dot color={lane.tag.color} />}
        <Typography component="h2" noWrap sx={{ fontWeight: 600 }}>
          {lane.name}
        </Typography>
        {count !== undefined && <CountBadge count={count} />}
      </Stack>
      {content()}
      <RetryNotice query={query} />
    </DropLane>
  );
}
