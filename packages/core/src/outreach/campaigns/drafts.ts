import { filledVariants, type CampaignDraft } from '@balcao/contracts';
import { readCompanyTime } from '../../accounts/settings/index.ts';
import { abilitiesOf, assertHasNumbers, connectionService } from '../../channels/connections/index.ts';
import { segmentService } from '../../contacts/segments/index.ts';
import { tagService } from '../../inbox/tags/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { contactListService } from '../contactLists/index.ts';
import { fileListService } from '../fileLists/index.ts';
import type { Campaign } from './Campaign.ts';
import { templatePartOf } from './compose.ts';
import { assertKnownVariablesIn } from './ownVariables.ts';

type Choices = Partial<
  Pick<
    Campaign,
    | 'connectionId'
    | 'contactListId'
    | 'tagId'
    | 'segmentIds'
    | 'excludedSegmentIds'
    | 'fileListId'
    | 'scheduledAt'
  >
>;

/** What a draft points at, checked to be the company's. What it does not mention is left out. */
export async function readChoices(actor: Actor, draft: Partial<CampaignDraft>): Promise<Choices> {
  const choices: Choices = {};
  const references = [
    ['connectionId', draft.whatsappId, connectionService],
    ['contactListId', draft.contactListId, contactListService],
    ['tagId', draft.tagListId, tagService],
    ['fileListId', draft.fileListId, fileListService],
  ] as const;
  for (const [field, id, service] of references) {
    if (id) await service.find(actor, id);
    if (id !== undefined) choices[field] = id;
  }
  if (draft.whatsappId) assertHasNumbers(await connectionService.find(actor, draft.whatsappId), 'whatsappId');
  const { segmentId, segmentIds, excludedSegmentIds } = draft;
  for (const id of [segmentId ?? [], segmentIds ?? [], excludedSegmentIds ?? []].flat())
    await segmentService.find(actor, id);
  if (segmentIds || segmentId !== undefined)
    choices.segmentIds = [...new Set([segmentId ?? [], segmentIds ?? []].flat())];
  if (excludedSegmentIds) choices.excludedSegmentIds = excludedSegmentIds;
  if (draft.scheduledAt !== undefined)
    choices.scheduledAt = draft.scheduledAt ? await readCompanyTime(actor, draft.scheduledAt) : null;
  return choices;
}

export async function assertSendable(campaign: Campaign): Promise<void> {
  const { connectionId, template, texts, fileId, fileListId, confirmation } = campaign;
  if (!connectionId) throw new AppError('ERR_CAMPAIGN_LACKS_CONNECTION', { field: 'whatsappId' });
  await assertKnownVariablesIn(campaign);
  if (template) await templatePartOf(campaign, template);
  else if (abilitiesOf((await connectionService.find(systemOf(campaign), connectionId)).channel).templates)
    throw new AppError('ERR_CAMPAIGN_LACKS_TEMPLATE', { field: 'template' });
  if (template && !confirmation) return;
  if (filledVariants(texts, 'message').length === 0 && !fileId && !fileListId)
    throw new AppError('ERR_CAMPAIGN_LACKS_MESSAGE', { field: 'message1' });
  if (confirmation && !template && filledVariants(texts, 'confirmationMessage').length === 0)
    throw new AppError('ERR_CAMPAIGN_LACKS_CONFIRMATION', { field: 'confirmationMessage1' });
}

/** A draft may lack anything, until it is scheduled or started. */
export async function assertComplete(campaign: Campaign): Promise<void> {
  if (!campaign.startedAt && !campaign.contactListId && !campaign.tagId && !campaign.segmentIds?.length)
    throw new AppError('ERR_CAMPAIGN_LACKS_AUDIENCE', { field: 'contactListId' });
  await assertSendable(campaign);
}

/** Meta pauses a template that customers dislike, and a running campaign must not spend its recipients meanwhile. */
export const hasLostItsTemplate = (campaign: Campaign): Promise<boolean> =>
  Promise.resolve(campaign.template && templatePartOf(campaign, campaign.template)).then(
    () => false,
    (error: unknown) => (error instanceof AppError ? true : Promise.reject(error as Error)),
  );
