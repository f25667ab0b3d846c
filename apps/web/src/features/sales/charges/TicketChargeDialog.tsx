import type { DialogProps } from '../../inbox/tickets/index.ts';
import ChargeDialog from './ChargeDialog.tsx';

export default function TicketChargeDialog({ ticket, onClose }: DialogProps) {
  return <ChargeDialog ticketId={ticket.id} argument="" onDone={onClose} onClose={onClose} />;
}
