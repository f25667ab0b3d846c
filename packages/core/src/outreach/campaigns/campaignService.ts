import { campaigns, campaignTextsOf, LATE_START_MS, type CampaignChanges } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { defineResource } from '../../accounts/crud/index.ts';
import { Connection } from '../../channels/connections/index.ts';
import { Tag } from '../../inbox/tags/index.ts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { findOwned, forChange, sql, type FieldsOf } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { shareFile, StoredFile, urlOfFile } from '../../infra/files/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { extensionPoint, fromNow, MINUTE } from '../../infra/runtime/index.ts';
import { ContactList } from '../contactLists/index.ts';
import { Campaign } from './Campaign.ts';
import { assertComplete, readChoices } from './drafts.ts';
import { keepRecentSends } from './heldRecipients.ts';
import { assertKnownVariablesIn } from './ownVariables.ts';
import { clearPauseAlert } from './pauseAlert.ts';

const attributes = ['id', 'name'];

export const beforeCampaignRemoved = extensionPoint<Campaign>();

export const lockCampaign = ({ companyId }: Actor, id: number): Promise<Campaign> =>
  findOwned(Campaign, { companyId, id }, 'ERR_NO_CAMPAIGN_FOUND', forChange);

export const campaignService = defineResource({
  contract: campaigns,
  model: Campaign,
  notFound: 'ERR_NO_CAMPAIGN_FOUND',
  include: [
    { model: Connection, attributes },
    { model: ContactList, attributes },
    { model: Tag, attributes },
    StoredFile,
  ],
  searchIn: ['name'],
  order: sql`id DESC`,
  views(campaign) {
    const { texts, connection, connectionId, tagId, file } = campaign;
    const record = {
      ...(campaign.get() as Required<FieldsOf<Campaign>>),
      ...texts,
      isPaused: campaign.pauseReason !== null,
      whatsapp: connection,
      whatsappId: connectionId,
      tagListId: tagId,
      segmentId: campaign.segmentIds[0] ?? null,
      mediaPath: file && urlOfFile(file),
      mediaName: file?.name ?? null,
    };
    return [{ rooms: [room.holders('campaigns.manage')], record }];
  },
  save: async (actor, row, changes) =>
    saveCampaign(actor, row.isNewRecord ? row : await lockCampaign(actor, row.id), changes),
  async remove(actor, { id }) {
    const campaign = await lockCampaign(actor, id);
    if (campaign.status === 'EM_ANDAMENTO') throw new AppError('ERR_CAMPAIGN_RUNNING');
    await clearPauseAlert(campaign);
    await beforeCampaignRemoved.run(campaign);
    await keepRecentSends(campaign);
    await campaign.destroy();
  },
});

const AUDIENCE = ['contactListId', 'tagId', 'segmentIds', 'excludedSegmentIds'] as const;

export type CampaignEdit = CampaignChanges & { file?: StoredFile };

async function saveCampaign(actor: Actor, campaign: Campaign, changes: CampaignEdit) {
  const { isNewRecord, status, startedAt, scheduledAt: formerTime } = campaign;
  if (status === 'EM_ANDAMENTO') throw new AppError('ERR_CAMPAIGN_RUNNING');
  if (status === 'FINALIZADA') throw new AppError('ERR_CAMPAIGN_FINISHED');

  const { name = campaign.name, confirmation = campaign.confirmation } = changes;
  const { scheduledAt, ...choices } = await readChoices(actor, changes);
  campaign.set({ name, confirmation, texts: campaignTextsOf({ ...campaign.texts, ...changes }), ...choices });
  if (changes.template !== undefined) campaign.template = changes.template;
  if (changes.file ?? changes.removeMedia) await attach(campaign, changes.file ?? null);
  if (startedAt && AUDIENCE.some((field) => campaign.changed(field)))
    throw new AppError('ERR_CAMPAIGN_AUDIENCE_FIXED', { field: 'contactListId' });
  if (!startedAt && scheduledAt !== undefined) campaign.scheduledAt = scheduledAt;
  if (status !== 'CANCELADA') campaign.status = campaign.scheduledAt ? 'PROGRAMADA' : 'INATIVA';

  const dueAt = campaign.status === 'PROGRAMADA' && campaign.scheduledAt;
  // A form gives the time back without its seconds.
  const isNewTime =
    isNewRecord ||
    Math.abs(Number(campaign.scheduledAt) - Number(formerTime)) >= MINUTE ||
    status === 'INATIVA';
  if (isNewTime && campaign.scheduledAt && campaign.scheduledAt < fromNow(-LATE_START_MS))
    throw new AppError('ERR_CAMPAIGN_TIME_PASSED', { field: 'scheduledAt' });
  await (dueAt ? assertComplete(campaign) : assertKnownVariablesIn(campaign));
  await campaign.save();
}

/** Changes a locked campaign, tells the admins, and gives it as the API shows it. */
export const changeCampaign = (
  actor: UserActor,
  id: number,
  change: (campaign: Campaign) => Promise<unknown>,
) =>
  withCompanyLock(actor, async () => {
    await change(await lockCampaign(actor, id));
    return campaignService.present(actor, await campaignService.announce(actor, id));
  });

export const setCampaignAttachment = (actor: UserActor, id: number, file: StoredFile | null) =>
  changeCampaign(actor, id, async (campaign) => {
    if (campaign.status === 'FINALIZADA') throw new AppError('ERR_CAMPAIGN_FINISHED');
    await attach(campaign, file);
    await campaign.save();
    if (campaign.status === 'PROGRAMADA' || campaign.status === 'EM_ANDAMENTO')
      await assertComplete(campaign);
  });

async function attach(campaign: Campaign, file: StoredFile | null): Promise<void> {
  if (file) await shareFile(file);
  campaign.fileId = file?.id ?? null;
}
