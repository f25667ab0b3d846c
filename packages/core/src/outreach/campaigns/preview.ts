import {
  filledVariants,
  variableKey,
  variablesIn,
  type CampaignSettings,
  type PreviewDraft,
} from '@balcao/contracts';
import { readTypedNumber } from '../../accounts/settings/index.ts';
import { readFields } from '../../contacts/fields/index.ts';
import {
  asCustomer,
  confirmNumber,
  Contact,
  findContactByAddress,
  findOrCreateContact,
  type Customer,
} from '../../contacts/records/index.ts';
import { ticketForOutbound } from '../../inbox/tickets/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { allOf, listOf, query, queryOne, sql, transaction, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { audienceOf, IS_REACHED, personsOf, type AudienceChoice } from './audience.ts';
import { CampaignRecipient } from './CampaignRecipient.ts';
import { campaignService } from './campaignService.ts';
import {
  campaignFillerOf,
  countParts,
  partsOf,
  piecesOfList,
  sendCampaignParts,
  templatePartOf,
} from './compose.ts';
import { assertSendable, readChoices } from './drafts.ts';
import { contactsAtCap, customerOf, textsOf, variableKeysOf } from './heldRecipients.ts';
import { hasOptedOut } from './optOuts.ts';
import { expectFinish, readSendingLimits } from './sendingLimits.ts';

/** By key, a condition on the audience: the recipient has a value that one of the texts cannot do without. */
async function neededValues(choice: AudienceChoice, texts: string[], own: CampaignSettings['variables']) {
  const fields = await readFields(choice);
  const keys = await variableKeysOf(choice);
  const needed = new Map<string, Sql>();
  for (const { key, fallback } of texts.flatMap(variablesIn)) {
    if (fallback !== undefined || own.some((variable) => variableKey(variable.key) === key)) continue;
    const exact = keys.find((each) => variableKey(each) === key);
    const fieldId = fields.find((field) => field.key === exact)?.id;
    if (key === 'email' || key === 'numero')
      needed.set(key, key === 'email' ? sql`email <> ''` : sql`number <> ''`);
    else if (exact) needed.set(exact, sql`(listed ? ${exact} OR fields ? ${String(fieldId)}) IS TRUE`);
  }
  return needed;
}

async function firstOf(choice: AudienceChoice, condition: Sql): Promise<Customer | undefined> {
  const [first] = await query<
    Pick<CampaignRecipient, 'name' | 'number' | 'email' | 'itemId' | 'contactId'>
  >(sql`
    SELECT name, number, email, item_id, contact_id FROM ${await audienceOf(choice)} WHERE ${IS_REACHED} AND ${condition} ORDER BY place + 0 LIMIT 1`);
  if (!first) return undefined;
  const contact = await (first.contactId
    ? Contact.findByPk(first.contactId)
    : findContactByAddress(choice, { number: first.number }));
  return customerOf(first, contact, choice);
}

/** With nobody to show it for, each variable stands for itself. */
const nobodyWith = (keys: string[]): Customer => ({
  name: '{nome}',
  number: '{numero}',
  email: '{email}',
  fields: Object.fromEntries(keys.map((key) => [key, `{${key}}`])),
});

export async function previewCampaign(actor: Actor, draft: PreviewDraft) {
  const { connectionId = null, scheduledAt = null, ...choices } = await readChoices(actor, draft);
  const audience = { companyId: actor.companyId, ...choices };
  const { text = '', otherTexts = [], confirmation } = draft;
  const before = (await piecesOfList(choices.fileListId)).map((piece) => piece.text);
  const limits = await readSendingLimits(actor, connectionId);
  const { variables, weeklyCap } = limits.rules;
  const needed = await neededValues(audience, [...before, text, ...otherTexts], variables);
  const isComplete = allOf(...needed.values());
  const lackingEach = [...needed.values()].map(
    (has) => sql`count(*) FILTER (WHERE ${IS_REACHED} AND NOT ${has})`,
  );
  const ofCompany = sql`company_id = ${actor.companyId}`;
  const isCapped =
    weeklyCap === null ? sql`false` : sql`person IN (${personsOf(contactsAtCap(ofCompany, weeklyCap))})`;
  const { lacking, ...counts } = await queryOne<
    Record<'total' | 'optedOut' | 'incomplete' | 'capped', number> & { lacking: number[] }
  >(sql`
    SELECT count(*) FILTER (WHERE ${IS_REACHED} AND ${isComplete} AND NOT ${isCapped}) AS total,
      count(*) FILTER (WHERE ${IS_REACHED} AND NOT ${isComplete}) AS incomplete,
      count(*) FILTER (WHERE ${IS_REACHED} AND ${isComplete} AND ${isCapped}) AS capped,
      count(*) FILTER (WHERE has_opted_out) AS opted_out, to_json(ARRAY[${listOf([...lackingEach, sql`0`])}]) AS lacking
    FROM ${await audienceOf(audience)}`);
  const first = await firstOf(audience, isComplete);
  // As an agent's text, so that a name still being typed is shown and not refused.
  const fill = campaignFillerOf(
    first ?? nobodyWith(await variableKeysOf(audience)),
    limits.rules,
    '{protocol}',
    'agent',
  );
  const load = { count: counts.total, parts: await countParts({ ...choices, confirmation }) };
  return {
    ...counts,
    lacking: [...needed.keys()]
      .map((key, place) => ({ key, count: lacking[place] ?? 0 }))
      .filter(({ count }) => count > 0),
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
  const needed = await neededValues(campaign, await textsOf(campaign), limits.rules.variables);
  const sample = await firstOf(campaign, allOf(...needed.values()));

  return transaction(async () => {
    const observed = { address: { number: confirmed ?? number }, typedNumber: number, connectionId };
    const contact = await findOrCreateContact(actor, { ...observed, isConfirmed: confirmed !== undefined });
    if (await hasOptedOut(contact)) throw new AppError('ERR_CAMPAIGN_OPTED_OUT', { field: 'number' });
    const ticket = await ticketForOutbound(systemOf(campaign), contact, connectionId, { origin: 'campaign' });
    const fill = campaignFillerOf(sample ?? (await asCustomer(contact)), limits.rules, ticket.protocol);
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
