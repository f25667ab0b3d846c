import type { DialogProps } from '../tickets/index.ts';
import { TaskDialog } from './TaskDialog.tsx';

export default function TicketTaskDialog({ ticket, onClose }: DialogProps) {
  return <TaskDialog contactId={ticket.contactId} onClose={onClose} />;
}
