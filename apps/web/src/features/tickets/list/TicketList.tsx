import { Box, Skeleton, Stack } from '@mui/material';
import { useEffect, useState } from 'react';
import { Virtuoso } from 'react-virtuoso';
import { ErrorState, hairline, Loading, RetryNotice, useTexts } from '../../../ui/index.ts';
import type { ListView } from '../cache/listRules.ts';
import { texts } from '../texts.ts';
import { NoTickets } from './NoTickets.tsx';
import { ROW_HEIGHT, TicketRow } from './TicketRow.tsx';
import { useSteadyOrder } from './useSteadyOrder.ts';
import { useTicketList } from './useTicketList.ts';

const skeletonRow = (
  <Stack
    direction="row"
    sx={{ alignItems: 'center', gap: 3, height: ROW_HEIGHT, px: 3, borderBottom: hairline }}
  >
    <Skeleton variant="circular" width={36} height={36} />
    <Box sx={{ flex: 1 }}>
      <Skeleton width="45%" />
      <Skeleton width="85%" />
      <Skeleton width="30%" height={16} />
    </Box>
  </Stack>
);

export function TicketList({
  view,
  selectedUuid,
  onClearFilter,
}: {
  view: ListView;
  selectedUuid?: string;
  onClearFilter: () => void;
}) {
  const t = useTexts(texts);
  const { query, tickets } = useTicketList(view);
  const { ordered, pointerHandlers } = useSteadyOrder(tickets);

  const [lastDrawn, setLastDrawn] = useState(0);
  const { fetchNextPage, hasNextPage, isFetching, error } = query;
  const wantsMore = hasNextPage && !isFetching && !error && lastDrawn >= (tickets?.length ?? 0) - 1;
  useEffect(() => {
    if (wantsMore) void fetchNextPage({ cancelRefetch: false });
  }, [wantsMore, fetchNextPage, tickets]);

  if (!ordered?.length) {
    if (error) return <ErrorState error={error} onRetry={query.refetch} />;
    if (!ordered || hasNextPage) return <Loading rows={8}>{skeletonRow}</Loading>;
    return <NoTickets view={view} onClearFilter={onClearFilter} />;
  }
  return (
    <>
      <Virtuoso
        role="region"
        aria-label={t(view.status)}
        style={{ flex: 1, outlineOffset: -2 }}
        data={ordered}
        fixedItemHeight={ROW_HEIGHT}
        increaseViewportBy={3 * ROW_HEIGHT}
        computeItemKey={(_index, ticket) => ticket.id}
        itemContent={(_index, ticket) => (
          <TicketRow ticket={ticket} selected={ticket.uuid === selectedUuid} viewerId={view.viewerId} />
        )}
        rangeChanged={({ endIndex }) => setLastDrawn(endIndex)}
        {...pointerHandlers}
      />
      <RetryNotice query={query} />
    </>
  );
}
