import { Ack } from '@balcao/contracts';
import { systemOf } from '../access/index.ts';
import { frequent, query, sql, steadyQuery, type Sql } from '../database/index.ts';
import type { CustomerMessage } from '../messages/index.ts';
import { DAY, fromNow, now } from '../runtime/index.ts';
import { planFeeding } from './jobs.ts';
import { addOptOut } from './optOuts.ts';
import { withdrawQueued } from './queued.ts';
import { isBareAnswer, isNumeral, optOutKeywordIn, readAnswer } from './readAnswer.ts';
import { Shipping } from './Shipping.ts';

const REPLY_WINDOW = 30 * DAY;

interface Heard {
  id: number;
  campaignId: number;
  campaignName: string;
  stage: Shipping['stage'];
  text: string;
  /** Somebody of the company has written to the customer since, who is more likely answering that. */
  isOvertaken: boolean;
  /** A bot has written since, and may be waiting for a choice or a score. */
  hasBotSpoken: boolean;
  isAnswered: boolean;
}

/** Reads a customer's message as an opt-out, an answer to a confirmation, or a reply to a campaign. */
export async function hearCampaignReply(reply: CustomerMessage): Promise<void> {
  const { ticket, contact, content } = reply;
  if (contact.isGroup) return;
  const heard = (await hasCampaigns(ticket)) ? await recentlyHeard(reply) : [];
  const keyword = optOutKeywordIn(content.body);
  const answer = keyword ? 'no' : readAnswer(content.body);
  const question = heard.find(({ stage, isOvertaken, hasBotSpoken }) => {
    if (stage !== 'asked') return false;
    // A number answers whatever was asked last.
    return isNumeral(content.body) ? !isOvertaken && !hasBotSpoken : !isOvertaken || answer !== 'unclear';
  });
  const about = question ?? heard[0];

  if (keyword) {
    await addOptOut(contact, keyword);
    const queued = await Shipping.findAll({ where: { contactId: contact.id, ack: Ack.pending } });
    await withdrawQueued(queued.map(({ campaignId }) => campaignId));
  }
  if (!about) return;

  const shipping = await Shipping.findByPk(about.id, { rejectOnEmpty: true });
  if (keyword) shipping.optedOutAt ??= now();
  if (question) {
    // Whoever answers anything but no has shown interest.
    shipping.set(answer === 'no' ? { stage: 'declined' } : { stage: 'confirmed', confirmedAt: now() });
    await planFeeding(systemOf(ticket), ticket.connectionId);
  }
  if (keyword || (question && !question.hasBotSpoken && isBareAnswer(content.body)))
    content.details = { ...content.details, answersCampaign: true };

  if (question || !(about.isOvertaken || about.isAnswered)) {
    const { campaignId: id, campaignName: name, text } = about;
    content.details = { ...content.details, campaign: { id, name, text } };
    if (!keyword && about.stage === 'sent') shipping.repliedAt = now();
    // It is this message that opens the ticket.
    if (!ticket.lastMessageAt) await ticket.update({ campaignId: id });
  }
  await shipping.save();
}

async function hasCampaigns({ companyId }: { companyId: number }): Promise<boolean> {
  const any = sql`SELECT FROM campaigns WHERE company_id = ${companyId} LIMIT 1`;
  return (await steadyQuery(`campaigns ${companyId}`, any)).length > 0;
}

const hasWrittenSince = ({ ticket, contact }: CustomerMessage, origins: Sql) => sql`EXISTS (
  SELECT FROM tickets JOIN messages ON ticket_id = tickets.id
  WHERE tickets.contact_id = ${contact.id} AND tickets.connection_id = ${ticket.connectionId}
    AND messages.sent_at >= said.sent_at AND messages.id > said.id AND messages.origin IN (${origins}))`;

/** What campaigns have lately said to the customer on this number, latest first. */
const recentlyHeard = (reply: CustomerMessage): Promise<Heard[]> =>
  query(
    frequent(sql`
    SELECT shipping.id, shipping.campaign_id, campaigns.name AS campaign_name, stage,
      coalesce(nullif(said.body, ''), said.details #>> '{media,name}', '') AS text,
      replied_at IS NOT NULL OR stage IN ('declined', 'confirmed') OR opted_out_at IS NOT NULL AS is_answered,
      ${hasWrittenSince(reply, sql`'agent', 'phone'`)} AS is_overtaken, ${hasWrittenSince(reply, sql`'bot'`)} AS has_bot_spoken
    FROM campaign_shippings AS shipping
      JOIN campaigns ON campaigns.id = shipping.campaign_id
      JOIN messages AS said ON said.id = (message_ids ->> -1)::bigint
    WHERE shipping.contact_id = ${reply.contact.id} AND said.connection_id = ${reply.ticket.connectionId}
      AND said.channel_id IS NOT NULL AND said.ack <> ${Ack.failed}
      AND (stage = 'asked' OR queued_at > ${fromNow(-REPLY_WINDOW)}) AND queued_at > ${fromNow(-3 * REPLY_WINDOW)}
    ORDER BY said.id DESC`),
  );
