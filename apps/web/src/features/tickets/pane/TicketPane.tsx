import type { Ticket } from '@balcao/contracts';
import { Skeleton } from '@mui/material';
import { ErrorState, Loading } from '../../../ui/index.ts';
import { Thread } from '../../messages/index.ts';
import { ReplyArea } from './ReplyArea.tsx';
import { TicketHeader } from './TicketHeader.tsx';
import { useMarkRead } from './useMarkRead.ts';
import { useOpenTicket } from './useOpenTicket.ts';

/** Key it by `uuid`. */
export function TicketPane({ uuid }: { uuid: string }) {
  const { data: ticket, error, refetch } = useOpenTicket(uuid);
  if (ticket) return <Conversation ticket={ticket} />;
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading>
      <Skeleton width={200} sx={{ m: 4 }} />
    </Loading>
  );
}

function Conversation({ ticket }: { ticket: Ticket }) {
  useMarkRead(ticket);
  return (
    <>
      <TicketHeader ticket={ticket} />
      <Thread ticket={ticket} />
      <ReplyArea ticket={ticket} />
    </>
  );
}
