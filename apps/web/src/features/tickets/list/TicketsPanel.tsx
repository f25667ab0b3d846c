import type { TicketStatus } from '@balcao/contracts';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useUser } from '../../../client/index.ts';
import { useTicketCounts } from '../cache/counts.ts';
import type { Filter } from '../cache/listRules.ts';
import { ListToolbar } from './ListToolbar.tsx';
import { StatusTabs } from './StatusTabs.tsx';
import { TicketList } from './TicketList.tsx';

export function TicketsPanel({ selectedUuid }: { selectedUuid?: string }) {
  const user = useUser();
  const [status, setStatus] = useState<TicketStatus>('open');
  const [filter, setFilter] = useState<Filter>({ showAll: user.profile === 'admin', queueIds: [] });
  const counts = useTicketCounts(filter);

  // The list follows a ticket that the agent has just taken.
  const location = useLocation();
  const [seenKey, setSeenKey] = useState(location.key);
  if (seenKey !== location.key) {
    setSeenKey(location.key);
    if ((location.state as { taken?: boolean } | null)?.taken) setStatus('open');
  }

  return (
    <>
      <ListToolbar filter={filter} onChange={setFilter} />
      <StatusTabs status={status} counts={counts} onChange={setStatus} />
      <TicketList
        key={status}
        view={{ ...filter, status, viewerId: user.id }}
        selectedUuid={selectedUuid}
        onClearFilter={() => setFilter({ ...filter, queueIds: [] })}
      />
    </>
  );
}
