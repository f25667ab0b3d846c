import { filledVariants, type CampaignDraft } from '@balcao/contracts';
import { systemOf, type Actor } from '../access/index.ts';
import { confirmNumber, readPhoneNumber, recogniseContact } from '../contacts/index.ts';
import { query, sql, transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { readSettings } from '../settings/index.ts';
import { ticketForOutbound } from '../tickets/index.ts';
import { audienceOf, type AudienceChoice } from './audience.ts';
import { campaignService } from './campaignService.ts';
import { fillCampaignText, partsOf, sendCampaignParts, templatePartOf, type Recipient } from './compose.ts';
import { assertSendable, readChoices } from './drafts.ts';
import { expectFinish, readLine } from './line.ts';

const NOBODY: Recipient = { name: '{nome}', number: '{numero}', email: '{email}' };

async function firstOf(choice: AudienceChoice) {
  const [first] = await query<Recipient & { total: number }>(sql`
    SELECT name, number, email, count(*) OVER () AS total FROM ${audienceOf(choice)} WHERE is_valid ORDER BY place LIMIT 1`);
  return first;
}

export async function previewCampaign(actor: Actor, draft: Partial<CampaignDraft> & { text?: string }) {
  const { connectionId = null, scheduledAt = null, ...audience } = await readChoices(actor, draft);
  const first = await firstOf({ companyId: actor.companyId, ...audience });
  const line = await readLine(actor, connectionId);
  const total = first?.total ?? 0;
  return {
    recipient: first?.name ?? null,
    text: fillCampaignText(draft.text ?? '', first ?? NOBODY, line.rules),
    total,
    finishesAt: await expectFinish(line, total, scheduledAt),
  };
}

/** Every text as the first recipient would read it, with the files once. */
export async function testCampaign(actor: Actor, id: number, written: string) {
  const campaign = await campaignService.find(actor, id);
  await assertSendable(campaign);
  const connectionId = campaign.connectionId as number;
  const line = await readLine(actor, connectionId);
  if (line.outage) throw new AppError('ERR_WAPP_NOT_INITIALIZED');
  const { defaultCountryCode } = await readSettings(actor);
  const number = readPhoneNumber(written, { defaultCountryCode, assume: 'national' });
  if (!number) throw new AppError('ERR_MALFORMED_NUMBER', { field: 'number' });
  const confirmed = await confirmNumber({ companyId: actor.companyId, connectionId }, number);
  const sample = await firstOf(campaign);

  return transaction(async () => {
    const sighting = { address: { number: confirmed ?? number }, typedNumber: number, connectionId };
    const contact = await recogniseContact(actor, { ...sighting, isConfirmed: confirmed !== undefined });
    const ticket = await ticketForOutbound(systemOf(campaign), contact, connectionId, { origin: 'campaign' });
    const fill = (text: string) => fillCampaignText(text, sample ?? contact, line.rules, ticket.protocol);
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
