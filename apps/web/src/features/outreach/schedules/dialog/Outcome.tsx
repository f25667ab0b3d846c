import { api, describeError, type ErrorCode, type Schedule } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call, useLanguage } from '../../../../client/index.ts';
import { Notice, toastError, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { useCompanyClock } from '../useCompanyClock.ts';
import { refetchSchedules } from '../useSchedules.ts';

/** What became of a schedule that fell due. */
export function Outcome({ schedule: { id, status, sentAt, failure, heldFor } }: { schedule: Schedule }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { dateTime } = useCompanyClock();
  const retry = useMutation({
    mutationFn: () => call(api.schedules.retry, { params: { id } }),
    onSuccess: refetchSchedules,
    onError: toastError,
  });

  if (sentAt) return <Notice tone="info">{t('sentAt', { time: dateTime(sentAt) })}</Notice>;
  if (heldFor) return <Notice tone="warning">{t(heldFor)}</Notice>;
  if (status === 'AGENDADA') return <Notice tone="warning">{t('inLine')}</Notice>;
  if (!failure) return null;
  return (
    <Notice
      tone="error"
      action={
        <Button size="small" loading={retry.isPending} onClick={() => retry.mutate()}>
          {t('sendNow')}
        </Button>
      }
    >
      {describeError(failure as ErrorCode, language)}
    </Notice>
  );
}
