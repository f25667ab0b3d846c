import { campaigns, campaignTextsOf, type CampaignDraft } from '@balcao/contracts';
import type { Actor, UserActor } from '../access/index.ts';
import { administering } from '../companies/index.ts';
import { Connection } from '../connections/index.ts';
import { ContactList } from '../contactLists/index.ts';
import { findOwned, forChange, sql, type FieldsOf } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { StoredFile, urlOfFile } from '../files/index.ts';
import { room } from '../live/index.ts';
import { defineResource } from '../resources/index.ts';
import { fromNow, now, SECOND } from '../runtime/index.ts';
import { Tag } from '../tags/index.ts';
import { Campaign } from './Campaign.ts';
import { assertComplete, readChoices } from './drafts.ts';
import { planStart } from './jobs.ts';

/** Callers upload the attachment right after they create the campaign, and its first recipients must get it too. */
const TIME_TO_ATTACH = 3 * SECOND;

const attributes = ['id', 'name'];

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
      whatsapp: connection,
      whatsappId: connectionId,
      tagListId: tagId,
      mediaPath: file && urlOfFile(file),
      mediaName: file?.name ?? null,
    };
    return [{ rooms: [room.admins], record }];
  },
  save: async (actor, row, changes) =>
    saveCampaign(actor, row.isNewRecord ? row : await lockCampaign(actor, row.id), changes),
  async remove(actor, { id }) {
    const campaign = await lockCampaign(actor, id);
    if (campaign.status === 'EM_ANDAMENTO') throw new AppError('ERR_CAMPAIGN_RUNNING');
    await campaign.destroy();
  },
});

async function saveCampaign(actor: Actor, campaign: Campaign, changes: Partial<CampaignDraft>) {
  const { isNewRecord, status, startedAt } = campaign;
  if (status === 'EM_ANDAMENTO') throw new AppError('ERR_CAMPAIGN_RUNNING');
  if (status === 'FINALIZADA') throw new AppError('ERR_CAMPAIGN_FINISHED');

  const { name = campaign.name, confirmation = campaign.confirmation } = changes;
  const { scheduledAt, ...choices } = await readChoices(actor, changes);
  campaign.set({ name, confirmation, texts: campaignTextsOf({ ...campaign.texts, ...changes }), ...choices });
  if (changes.template !== undefined) campaign.template = changes.template;
  if (startedAt && (campaign.changed('contactListId') || campaign.changed('tagId')))
    throw new AppError('ERR_CAMPAIGN_AUDIENCE_FIXED', { field: 'contactListId' });
  if (!startedAt && scheduledAt !== undefined) campaign.scheduledAt = scheduledAt;
  if (status !== 'CANCELADA') campaign.status = campaign.scheduledAt ? 'PROGRAMADA' : 'INATIVA';

  const dueAt = campaign.status === 'PROGRAMADA' && campaign.scheduledAt;
  if (dueAt) await assertComplete(campaign);
  await campaign.save();
  const earliest = isNewRecord ? fromNow(TIME_TO_ATTACH) : now();
  if (dueAt) await planStart(actor, campaign.id, dueAt > earliest ? dueAt : earliest);
}

/** Changes a locked campaign, tells the admins, and gives it as the API shows it. */
export const changeCampaign = (
  actor: UserActor,
  id: number,
  change: (campaign: Campaign) => Promise<unknown>,
) =>
  administering(actor, async () => {
    await change(await lockCampaign(actor, id));
    return campaignService.present(actor, await campaignService.announce(actor, id));
  });

export const setCampaignAttachment = (actor: UserActor, id: number, file: StoredFile | null) =>
  changeCampaign(actor, id, async (campaign) => {
    if (campaign.status === 'FINALIZADA') throw new AppError('ERR_CAMPAIGN_FINISHED');
    await file?.update({ isShared: true, name: file.name.replaceAll(' ', '_') });
    await campaign.update({ fileId: file?.id ?? null });
    if (campaign.status === 'PROGRAMADA' || campaign.status === 'EM_ANDAMENTO')
      await assertComplete(campaign);
  });
