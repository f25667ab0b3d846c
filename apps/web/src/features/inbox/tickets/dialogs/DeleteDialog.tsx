import { api } from '@balcao/contracts';
import { useMutation } from '@tanstack/react-query';
import { call, navigate } from '../../../../client/index.ts';
import { ConfirmDialog, sharedTexts, toast, useTexts } from '../../../../ui/index.ts';
import { useContactName } from '../../../contacts/records/index.ts';
import { moving } from '../actions/useTicketMove.ts';
import { uncacheTicket } from '../cache/ticketCache.ts';
import type { DialogProps } from './openDialog.ts';
import { texts } from './texts.ts';

export default function DeleteDialog({ ticket: { id, contact, revision }, onClose }: DialogProps) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const nameOf = useContactName();
  const { mutateAsync: remove } = useMutation({
    mutationKey: moving([id]),
    mutationFn: () => call(api.tickets.remove, { params: { id } }),
    onSuccess() {
      uncacheTicket(id, revision + 1);
      toast(t('deleted'));
      navigate('/tickets', { replace: true });
    },
  });
  return (
    <ConfirmDialog
      title={t('deleteTitle', { name: nameOf(contact) })}
      text={`${shared('deleteQuestion')} ${t('deleteWarning')}`}
      confirmLabel={shared('delete')}
      onConfirm={() => remove()}
      onClose={onClose}
    />
  );
}
