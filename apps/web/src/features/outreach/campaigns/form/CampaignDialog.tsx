import { api, campaignDraft, campaigns, connections, LATE_START_MS, type Campaign } from '@balcao/contracts';
import { useState } from 'react';
import { callUnchecked, refetchResource, useResourceList } from '../../../../client/index.ts';
import { FormDialog, Notice, toast, useTexts, withAttachment } from '../../../../ui/index.ts';
import { useCompanyClock } from '../../schedules/index.ts';
import { CampaignFields } from './CampaignFields.tsx';
import { valuesOf, type CampaignValues } from './campaignValues.ts';
import { SendConfirmation, type Outgoing } from './SendConfirmation.tsx';
import { texts } from './texts.ts';

const LOCKED_BEFORE_MS = 3_600_000;
const aMomentAgo = () => Date.now() - LATE_START_MS;

const isEditable = ({ status, scheduledAt }: Campaign) =>
  status === 'INATIVA' ||
  status === 'CANCELADA' ||
  (status === 'PROGRAMADA' && Date.parse(scheduledAt ?? '') - Date.now() > LOCKED_BEFORE_MS);

export function CampaignDialog({ campaign, onClose }: { campaign?: Campaign; onClose: () => void }) {
  const t = useTexts(texts);
  const { fieldValue } = useCompanyClock();
  const [asking, setAsking] = useState<{
    name: string;
    outgoing: Outgoing;
    answer: (isYes: boolean) => void;
  }>();
  const { rows } = useResourceList(connections);
  const isReadOnly = campaign !== undefined && !isEditable(campaign);
  const title = t(isReadOnly ? 'view' : campaign ? 'edit' : 'add');

  const initial = valuesOf(campaign, fieldValue);
  const isAcceptable = (time?: string | null) =>
    !time || time.slice(0, 16) === initial.scheduledAt || time >= fieldValue(aMomentAgo());
  const schema = campaignDraft.extend({
    scheduledAt: campaignDraft.shape.scheduledAt.refine(isAcceptable, t('hasPassed')),
  });

  async function isConfirmed({ attachment, ...fields }: CampaignValues): Promise<boolean> {
    const { name, template = null, ...draft } = campaignDraft.parse(fields);
    const mediaName = attachment instanceof File ? attachment.name : (attachment ?? null);
    const outgoing = { ...draft, template, mediaName, scheduledAt: fields.scheduledAt };
    return new Promise<boolean>((answer) => setAsking({ name, outgoing, answer })).finally(() =>
      setAsking(undefined),
    );
  }

  async function save(values: CampaignValues) {
    if (rows?.some(({ id, abilities }) => id === values.whatsappId && !abilities.templates))
      values.template = null;
    const willStart = values.scheduledAt && campaign?.status !== 'CANCELADA';
    if (willStart && !(await isConfirmed(values))) return false;

    const { create, update } = api.campaigns;
    await callUnchecked(campaign ? update : create, {
      params: { id: campaign?.id },
      ...withAttachment(values),
    });
    await refetchResource(campaigns);
    toast(t('saved'));
    return true;
  }

  return (
    <FormDialog
      title={title}
      width={720}
      isReadOnly={isReadOnly}
      schema={schema}
      initial={initial}
      onSubmit={save}
      onClose={onClose}
    >
      {isReadOnly && (
        <Notice tone="info">{t(campaign.status === 'FINALIZADA' ? 'isOver' : 'stopToEdit')}</Notice>
      )}
      <CampaignFields isReadOnly={isReadOnly} hasStarted={Boolean(campaign?.startedAt)} />
      {asking && (
        <SendConfirmation
          title={t('schedule', { name: asking.name })}
          confirmLabel={t('confirm')}
          campaign={asking.outgoing}
          onConfirm={() => Promise.resolve(asking.answer(true))}
          onClose={() => asking.answer(false)}
        />
      )}
    </FormDialog>
  );
}
