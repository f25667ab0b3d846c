import { connections } from '@balcao/contracts';
import { Box, Skeleton, Stack } from '@mui/material';
import { lazy, Suspense, useEffect, useState } from 'react';
import { useParams } from 'react-router-dom';
import { Virtuoso } from 'react-virtuoso';
import { useResourceList } from '../../../../client/index.ts';
import { ErrorState, hairline, Loading, RetryNotice } from '../../../../ui/index.ts';
import { useSelection } from '../bulk/selection.ts';
import type { ListView } from '../cache/listRules.ts';
import { useTicketList } from '../cache/useTicketList.ts';
import { ROW_HEIGHT } from '../row/rowLayout.ts';
import { HasSeveralConnections } from '../row/Summary.tsx';
import { TicketRow } from '../row/TicketRow.tsx';
import { NoTickets } from './NoTickets.tsx';
import { useKeyboardNavigation } from './useKeyboardNavigation.ts';
import { useStableOrder } from './useStableOrder.ts';

const BulkBar = lazy(() => import('../bulk/BulkBar.tsx'));

/** The next page is asked for this many rows before the end, so that scrolling does not meet it. */
const ROWS_AHEAD = 15;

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

interface Props {
  label: string;
  view: ListView;
  onClearFilter: () => void;
}

/** Key it by `view`. */
export function TicketList({ label, view, onClearFilter }: Props) {
  const { uuid: selectedUuid } = useParams();
  const { query, tickets } = useTicketList(view);
  const { ordered, departed, pointerHandlers } = useStableOrder(tickets);
  const { checked, toggle } = useSelection(tickets);
  const list = useKeyboardNavigation(ordered, view);

  const hasSeveralConnections = (useResourceList(connections).rows?.length ?? 0) > 1;
  const [lastDrawn, setLastDrawn] = useState(0);
  const { fetchNextPage, hasNextPage, isFetching, error } = query;
  const wantsMore = hasNextPage && !isFetching && !error && lastDrawn >= (tickets?.length ?? 0) - ROWS_AHEAD;
  useEffect(() => {
    if (wantsMore) void fetchNextPage({ cancelRefetch: false });
  }, [wantsMore, fetchNextPage, tickets]);

  if (!ordered?.length) {
    if (error) return <ErrorState error={error} onRetry={query.refetch} />;
    if (!ordered || hasNextPage) return <Loading rows={8}>{skeletonRow}</Loading>;
    return <NoTickets view={view} onClearFilter={onClearFilter} />;
  }
  return (
    <HasSeveralConnections value={hasSeveralConnections}>
      <Virtuoso
        ref={list}
        role="region"
        aria-label={label}
        style={{ flex: 1, outlineOffset: -2 }}
        data={ordered}
        fixedItemHeight={ROW_HEIGHT}
        increaseViewportBy={3 * ROW_HEIGHT}
        computeItemKey={(_index, ticket) => ticket.id}
        itemContent={(_index, ticket) => (
          <div inert={departed?.has(ticket)} style={{ opacity: departed?.has(ticket) ? 0.35 : undefined }}>
            <TicketRow
              ticket={ticket}
              view={view}
              current={ticket.uuid === selectedUuid}
              checked={checked?.has(ticket.id)}
              onCheck={toggle}
            />
          </div>
        )}
        rangeChanged={({ endIndex }) => setLastDrawn(endIndex)}
        {...pointerHandlers}
      />
      <RetryNotice query={query} />
      <Suspense>{checked && <BulkBar loaded={tickets ?? []} checked={checked} />}</Suspense>
    </HasSeveralConnections>
  );
}
