import { filledVariants, variablesIn, type PreviewDraft } from '@balcao/contracts';
import { readTypedNumber } from '../../accounts/settings/index.ts';
import { confirmNumber, findOrCreateContact } from '../../contacts/records/index.ts';
import { ticketForOutbound } from '../../inbox/tickets/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { allOf, query, queryOne, sql, transaction, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { audienceOf, IS_REACHED, type AudienceChoice } from './audience.ts';
import { campaignService } from './campaignService.ts';
import {
  campaignFillerOf,
  countParts,
  partsOf,
  piecesOfList,
  sendCampaignParts,
  templatePartOf,
  type Recipient,
} from './compose.ts';
import { assertSendable, readChoices } from './drafts.ts';
import { hasOptedOut } from './optOuts.ts';
import { expectFinish, readSendingLimits } from './sendingLimits.ts';

const NOBODY: Recipient = { name: '{nome}', number: '{numero}', email: '{email}' };

/** Whether a recipient has every value that one of the texts cannot do without. */
function hasValuesFor(texts: string[]): Sql {
  const needed = texts
    .flatMap(variablesIn)
    .flatMap(({ key, fallback }) => (fallback === undefined ? key : []));
  return allOf(needed.includes('email') && sql`email <> ''`, needed.includes('numero') && sql`number <> ''`);
}

async function firstOf(choice: AudienceChoice, texts: string[]) {
  const [first] = await query<Recipient>(sql`
    SELECT name, number, email FROM ${audienceOf(choice)} WHERE ${IS_REACHED} AND ${hasValuesFor(texts)} ORDER BY place LIMIT 1`);
  return first;
}

export async function previewCampaign(actor: Actor, draft: PreviewDraft) {
  const { connectionId = null, scheduledAt = null, ...choices } = await readChoices(actor, draft);
  const audience = { companyId: actor.companyId, ...choices };
  const { text = '', confirmation } = draft;
  const before = (await piecesOfList(choices.fileListId)).map((piece) => piece.text);
  const texts = [...before, text];
  const first = await firstOf(audience, texts);
  const counts = await queryOne<{ total: number; optedOut: number; incomplete: number }>(sql`
    SELECT count(*) FILTER (WHERE ${IS_REACHED} AND ${hasValuesFor(texts)}) AS total,
      count(*) FILTER (WHERE ${IS_REACHED} AND NOT ${hasValuesFor(texts)}) AS incomplete,
      count(*) FILTER (WHERE has_opted_out) AS opted_out
    FROM ${audienceOf(audience)}`);
  const limits = await readSendingLimits(actor, connectionId);
  // As an agent's text, so that a name still being typed is shown and not refused.
  const fill = campaignFillerOf(first ?? NOBODY, limits.rules, '{protocol}', 'agent');
  const load = { count: counts.total, parts: await countParts({ ...choices, confirmation }) };
  return {
    ...counts,
    recipient: first?.name ?? null,
    before: before.map(fill).filter(Boolean),
    text: fill(text),
    finishesAt: await expectFinish(limits, load, scheduledAt),
  };
}

/** Every text as the first recipient would read it, with the files once. */
export async function testCampaign(actor: Actor, id: number, written: string) {
  const campaign = await campaignService.find(actor, id);
  await assertSendable(campaign);
  const connectionId = campaign.connectionId as number;
  const limits = await readSendingLimits(actor, connectionId);
  if (limits.outage) throw new AppError('ERR_WAPP_NOT_INITIALIZED');
  const number = await readTypedNumber(actor, written);
  const confirmed = await confirmNumber({ companyId: actor.companyId, connectionId }, number);
  const sample = await firstOf(campaign, Object.values(campaign.texts));

  return transaction(async () => {
    const observed = { address: { number: confirmed ?? number }, typedNumber: number, connectionId };
    const contact = await findOrCreateContact(actor, { ...observed, isConfirmed: confirmed !== undefined });
    if (await hasOptedOut(contact)) throw new AppError('ERR_CAMPAIGN_OPTED_OUT', { field: 'number' });
    const ticket = await ticketForOutbound(systemOf(campaign), contact, connectionId, { origin: 'campaign' });
    const fill = campaignFillerOf(sample ?? contact, limits.rules, ticket.protocol);
    const questions = campaign.confirmation ? filledVariants(campaign.texts, 'confirmationMessage') : [];
    const [first = '', ...others] = filledVariants(campaign.texts, 'message');

    // Nothing but the template would reach a number that has not written lately.
    if (campaign.template) {
      await sendCampaignParts(actor, campaign, ticket, [
        await templatePartOf(campaign, campaign.template, fill),
      ]);
      return { messages: 1 };
    }

    const parts = [];
    for (const text of questions) parts.push(...(await partsOf({}, text, fill)));
    parts.push(...(await partsOf(campaign, first, fill)));
    for (const text of others) parts.push(...(await partsOf({}, text, fill)));
    if (parts.length === 0) throw new AppError('ERR_CAMPAIGN_UNUSABLE_TEXT');
    return { messages: (await sendCampaignParts(actor, campaign, ticket, parts)).length };
  });
}
