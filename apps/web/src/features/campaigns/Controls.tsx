import { api, campaigns, type Campaign } from '@balcao/contracts';
import { useMutation } from '@tanstack/react-query';
import { FlaskConical, Play, Send, Square } from 'lucide-react';
import { useState } from 'react';
import { call, refetch, refetchResource } from '../../client/index.ts';
import {
  ActionIcon,
  ConfirmDialog,
  FormDialog,
  TextField,
  toast,
  toastError,
  useTexts,
} from '../../ui/index.ts';
import { texts } from './texts.ts';

export const reportKey = (id: number) => ['campaignReport', id];

/** Test, start, stop and restart, as far as the campaign's state allows. */
export function Controls({ campaign: { id, name, status } }: { campaign: Campaign }) {
  const t = useTexts(texts);
  const [dialog, setDialog] = useState<'start' | 'test'>();
  const close = () => setDialog(undefined);

  async function act(action: 'start' | 'cancel' | 'restart') {
    await call(api.campaigns[action], { params: { id } });
    await Promise.all([refetchResource(campaigns), refetch(reportKey(id))]);
    toast(t(`${action}Done`));
  }
  const { mutate, isPending } = useMutation({ mutationFn: act, onError: toastError });

  return (
    <>
      {status === 'INATIVA' && (
        <ActionIcon label={t('start', { name })} icon={Send} onClick={() => setDialog('start')} />
      )}
      {(status === 'EM_ANDAMENTO' || status === 'PROGRAMADA') && (
        <ActionIcon
          label={t('cancel', { name })}
          icon={Square}
          disabled={isPending}
          onClick={() => mutate('cancel')}
        />
      )}
      {status === 'CANCELADA' && (
        <ActionIcon
          label={t('restart', { name })}
          icon={Play}
          disabled={isPending}
          onClick={() => mutate('restart')}
        />
      )}
      {status !== 'FINALIZADA' && (
        <ActionIcon label={t('test', { name })} icon={FlaskConical} onClick={() => setDialog('test')} />
      )}
      {dialog === 'start' && (
        <ConfirmDialog
          title={t('start', { name })}
          text={t('startWarning')}
          confirmLabel={t('startNow')}
          color="primary"
          onConfirm={() => act('start')}
          onClose={close}
        />
      )}
      {dialog === 'test' && (
        <FormDialog
          title={t('test', { name })}
          submitLabel={t('sendTest')}
          schema={api.campaigns.test.body}
          initial={{ number: '' }}
          onSubmit={(body) =>
            call(api.campaigns.test, { params: { id }, body }).then(() => toast(t('testDone')))
          }
          onClose={close}
        >
          <TextField name="number" type="tel" label={t('number')} hint={t('testHint')} autoFocus />
        </FormDialog>
      )}
    </>
  );
}
