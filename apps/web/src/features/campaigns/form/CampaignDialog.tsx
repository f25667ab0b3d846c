import {
  api,
  campaignDraft,
  campaigns,
  campaignTextsOf,
  connections,
  type Campaign,
} from '@balcao/contracts';
import { useState } from 'react';
import type { z } from 'zod';
import { call, refetchResource, useResourceList } from '../../../client/index.ts';
import { FormDialog, Notice, saveAttachment, toast, useTexts, type ChosenFile } from '../../../ui/index.ts';
import { useCompanyClock } from '../../schedules/index.ts';
import { CampaignFields } from './CampaignFields.tsx';
import { texts } from './texts.ts';

const LOCKED_BEFORE_MS = 3_600_000;

export type CampaignValues = z.input<typeof campaignDraft> & { attachment?: ChosenFile };

const isEditable = ({ status, scheduledAt }: Campaign) =>
  status === 'INATIVA' ||
  status === 'CANCELADA' ||
  (status === 'PROGRAMADA' && Date.parse(scheduledAt ?? '') - Date.now() > LOCKED_BEFORE_MS);

const valuesOf = (
  campaign: Campaign | undefined,
  fieldValue: (instant: string) => string,
): CampaignValues => ({
  ...campaignTextsOf(campaign),
  name: campaign?.name ?? '',
  confirmation: campaign?.confirmation ?? false,
  template: campaign?.template ?? null,
  scheduledAt: campaign?.scheduledAt ? fieldValue(campaign.scheduledAt) : '',
  whatsappId: campaign?.whatsappId ?? null,
  contactListId: campaign?.contactListId ?? null,
  tagListId: campaign?.tagListId ?? null,
  fileListId: campaign?.fileListId ?? null,
  attachment: campaign?.mediaName ?? null,
});

export function CampaignDialog({ campaign, onClose }: { campaign?: Campaign; onClose: () => void }) {
  const t = useTexts(texts);
  const { fieldValue } = useCompanyClock();
  const [stored, setStored] = useState(campaign);
  const { rows } = useResourceList(connections);
  const isReadOnly = campaign !== undefined && !isEditable(campaign);
  const title = t(isReadOnly ? 'view' : campaign ? 'edit' : 'add');

  // The attachment goes first, since a campaign whose time has come starts as it is saved.
  async function save({ attachment, scheduledAt, ...fields }: CampaignValues) {
    if (rows?.some(({ id, isOfficial }) => id === fields.whatsappId && !isOfficial)) fields.template = null;
    const body = { ...fields, scheduledAt: scheduledAt ? `${scheduledAt.replace('T', ' ')}:00` : null };
    const row = stored ?? (attachment ? await call(api.campaigns.create, { body: fields }) : undefined);
    setStored(row);
    if (row) await saveAttachment(api.campaigns)(row, { attachment });
    await (row
      ? call(api.campaigns.update, { params: { id: row.id }, body })
      : call(api.campaigns.create, { body }));
    await refetchResource(campaigns);
    toast(t('saved'));
  }

  return (
    <FormDialog
      title={title}
      width={720}
      isReadOnly={isReadOnly}
      schema={campaignDraft}
      initial={valuesOf(campaign, fieldValue)}
      onSubmit={save}
      onClose={onClose}
    >
      {isReadOnly && (
        <Notice tone="info">{t(campaign.status === 'FINALIZADA' ? 'isOver' : 'stopToEdit')}</Notice>
      )}
      <CampaignFields isReadOnly={isReadOnly} hasStarted={Boolean(campaign?.startedAt)} />
    </FormDialog>
  );
}
