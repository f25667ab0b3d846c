import { DialogContent } from '@mui/material';
import { Modal, useTexts } from '../../../../ui/index.ts';
import { useContactName } from '../../../contacts/records/index.ts';
import { useTicket } from '../cache/useTicket.ts';
import { TicketTags } from '../panel/TicketTags.tsx';
import type { DialogProps } from './openDialog.ts';
import { texts } from './texts.ts';

export default function TagsDialog({ ticket: asOpened, onClose }: DialogProps) {
  const t = useTexts(texts);
  const nameOf = useContactName();
  const { data: ticket = asOpened } = useTicket(asOpened.uuid);
  return (
    <Modal title={t('tagsTitle', { name: nameOf(ticket.contact) })} onClose={onClose}>
      <DialogContent>
        <TicketTags ticket={ticket} autoFocus />
      </DialogContent>
    </Modal>
  );
}
