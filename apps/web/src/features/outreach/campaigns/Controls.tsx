import { api, campaigns, CONFIRMATION_MS, type Campaign } from '@balcao/contracts';
import { useMutation } from '@tanstack/react-query';
import { FlaskConical, Play, Send, Square } from 'lucide-react';
import { useState } from 'react';
import { call, refetch, refetchResource } from '../../../client/index.ts';
import { ActionIcon, FormDialog, PhoneField, toast, toastError, useTexts } from '../../../ui/index.ts';
import { useCompanyClock } from '../schedules/index.ts';
import { SendConfirmation } from './form/SendConfirmation.tsx';
import { texts } from './texts.ts';

export const reportKey = (id: number) => ['campaignReport', id];

const mayStillGetAYes = ({ status, confirmation, completedAt }: Campaign) =>
  status === 'FINALIZADA' && confirmation && Date.now() - Date.parse(completedAt ?? '') < CONFIRMATION_MS;

/** Test, start, stop and restart, as far as the campaign's state allows. */
export function Controls({ campaign }: { campaign: Campaign }) {
  const { id, name, status, scheduledAt, startedAt } = campaign;
  const { fieldValue } = useCompanyClock();
  const t = useTexts(texts);
  const [dialog, setDialog] = useState<'start' | 'restart' | 'test'>();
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
      {(status === 'EM_ANDAMENTO' || status === 'PROGRAMADA' || mayStillGetAYes(campaign)) && (
        <ActionIcon
          label={t(status === 'FINALIZADA' ? 'withdraw' : 'cancel', { name })}
          icon={Square}
          disabled={isPending}
          onClick={() => mutate('cancel')}
        />
      )}
      {status === 'CANCELADA' && (
        <ActionIcon label={t('restart', { name })} icon={Play} onClick={() => setDialog('restart')} />
      )}
      {status !== 'FINALIZADA' && (
        <ActionIcon label={t('test', { name })} icon={FlaskConical} onClick={() => setDialog('test')} />
      )}
      {(dialog === 'start' || dialog === 'restart') && (
        <SendConfirmation
          title={t(dialog, { name })}
          confirmLabel={t(`${dialog}Now`)}
          campaign={{
            ...campaign,
            scheduledAt: dialog === 'restart' && scheduledAt ? fieldValue(scheduledAt) : null,
          }}
          startedId={startedAt ? id : undefined}
          onConfirm={() => act(dialog)}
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
          <PhoneField name="number" label={t('number')} hint={t('testHint')} autoFocus />
        </FormDialog>
      )}
    </>
  );
}
