import { Stack, Typography } from '@mui/material';
import { useLiveEvent } from '../../../../client/index.ts';
import { hairline, Modal, useTexts } from '../../../../ui/index.ts';
import { useContactName } from '../../../contacts/records/index.ts';
import { Thread } from '../../messages/index.ts';
import type { DialogProps } from './openDialog.ts';
import { texts } from './texts.ts';

export default function PeekDialog({ ticket, onClose }: DialogProps) {
  const t = useTexts(texts);
  const nameOf = useContactName();
  useLiveEvent('ticket', (event) => {
    if (event.action === 'delete' && event.ticketId === ticket.id) onClose();
  });
  return (
    <Modal title={nameOf(ticket.contact)} onClose={onClose} width={680}>
      <Stack sx={{ height: '64dvh', minHeight: 0, pb: 3, borderBlock: hairline }}>
        <Thread ticket={ticket} readOnly />
      </Stack>
      <Typography variant="caption" color="textSecondary" sx={{ px: 5, py: 3 }}>
        {t('peekHint')}
      </Typography>
    </Modal>
  );
}
