import type { Ticket } from '@balcao/contracts';
import { Notice, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { useCompanyClock } from '../useCompanyClock.ts';
import { useSchedules } from '../useSchedules.ts';
import { ScheduleDialog } from './ScheduleDialog.tsx';

/** It tells what is already planned for the contact, so that nobody writes the same reminder twice. */
export default function TicketScheduleDialog({ ticket, onClose }: { ticket: Ticket; onClose: () => void }) {
  const t = useTexts(texts);
  const { dateTime } = useCompanyClock();
  const { data = [] } = useSchedules({ contactId: ticket.contactId });
  const times = data.filter(({ status }) => status === 'PENDENTE').map(({ sendAt }) => dateTime(sendAt));
  return (
    <ScheduleDialog
      contact={ticket.contact}
      whatsappId={ticket.whatsappId}
      ticketId={ticket.id}
      onClose={onClose}
    >
      {times.length > 0 && <Notice tone="info">{t('alreadyPlanned', { times: times.join('; ') })}</Notice>}
    </ScheduleDialog>
  );
}
