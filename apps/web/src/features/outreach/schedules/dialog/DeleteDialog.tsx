import { api, type Schedule } from '@balcao/contracts';
import { call } from '../../../../client/index.ts';
import { ConfirmDialog, sharedTexts, toast, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { refetchSchedules } from '../useSchedules.ts';

export function DeleteDialog({
  schedule: { id, sentAt },
  onClose,
}: {
  schedule: Schedule;
  onClose: () => void;
}) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);

  async function remove() {
    await call(api.schedules.remove, { params: { id } });
    await refetchSchedules();
    toast(t('deleted'));
  }

  return (
    <ConfirmDialog
      title={t('delete')}
      text={`${shared('deleteQuestion')} ${t(sentAt ? 'staysInChat' : 'willNotGo')}`}
      confirmLabel={shared('delete')}
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
