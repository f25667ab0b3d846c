import {
  Ack,
  answersCustomer,
  CONFIRMATION_MS,
  type MessageDetails,
  type RuleTrigger,
} from '@balcao/contracts';
import { featuresInUse } from '../../accounts/companies/index.ts';
import type { CustomerMessage, Interception } from '../../inbox/messages/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { prepared, query, sql, type Sql } from '../../infra/database/index.ts';
import { DAY, fromNow, now } from '../../infra/runtime/index.ts';
import { CampaignRecipient } from './CampaignRecipient.ts';
import { addOptOut } from './optOuts.ts';
import { keywordOf, readAnswer } from './readAnswer.ts';
import { scheduleCampaignBatch } from './sendCampaignBatch.ts';

const REPLY_WINDOW = 30 * DAY;

interface Heard {
  id: number;
  campaignId: number;
  campaignName: string;
  stage: CampaignRecipient['stage'];
  text: string;
  /** Somebody of the company has written to the customer since, who is more likely answering that. */
  isOvertaken: boolean;
  /** A bot, a schedule or another system has written since, and may be waiting for an answer. */
  hasSystemSpoken: boolean;
  isAnswered: boolean;
  /** Its confirmation still takes an answer. */
  isOpen: boolean;
}

/** Reads a customer's message as an opt-out, an answer to a confirmation, or a reply to a campaign. */
export async function handleCampaignReply(reply: CustomerMessage): Promise<Interception | undefined> {
  const { ticket, contact, body } = reply;
  if (contact.isGroup) return undefined;
  const heard = (await featuresInUse(ticket.companyId)).campaigns ? await recentlyHeard(reply) : [];
  const { kind, isSure, isBare } = readAnswer(body);
  // A bare "cancelar" or "ok" answers whatever was said last.
  const [latest] = heard;
  const isToCampaign = latest?.isOvertaken === false && !(isBare && latest.hasSystemSpoken);
  const isStop = kind === 'stop' && (isSure || isToCampaign || (await isToFollowUp(reply)));
  const question = heard.find(({ isOpen, isOvertaken, hasSystemSpoken }) => {
    if (!isOpen || kind === 'other') return false;
    if (kind === 'stop') return isStop;
    return isOvertaken ? isSure && isBare : isSure || !hasSystemSpoken;
  });
  const about = question ?? latest;

  if (isStop) await addOptOut(contact, keywordOf(body));
  if (!about) return isStop ? { details: { optsOut: true }, isHandled: false } : undefined;

  const recipient = await CampaignRecipient.findByPk(about.id, { rejectOnEmpty: true });
  if (isStop) recipient.optedOutAt ??= now();
  if (question) {
    recipient.set(kind === 'yes' ? { stage: 'confirmed', confirmedAt: now() } : { stage: 'declined' });
    await scheduleCampaignBatch(systemOf(ticket), ticket.connectionId);
  }
  const isHandled = isStop || (question?.hasSystemSpoken === false && isBare);
  const details: MessageDetails = isHandled ? { answersCampaign: true } : {};

  if (question || !(about.isOvertaken || about.isAnswered)) {
    const { campaignId: id, campaignName: name, text } = about;
    details.campaign = { id, name, text };
    if (!isStop && about.stage === 'sent') recipient.repliedAt = now();
    // It is this message that opens the ticket.
    if (!ticket.lastMessageAt) await ticket.update({ campaignId: id });
  }
  await recipient.save();
  return { details, isHandled };
}

/** Whether the company's last words were a sequence's, or those of a rule that nobody had asked. */
async function isToFollowUp({ ticket, contact }: CustomerMessage): Promise<boolean> {
  const last = sql`to_jsonb((
    SELECT max(messages.id) FROM tickets JOIN messages ON ticket_id = tickets.id
    WHERE tickets.contact_id = ${contact.id} AND tickets.connection_id = ${ticket.connectionId} AND from_me))`;
  const senders = await query<{ trigger: RuleTrigger | null }>(sql`
    SELECT NULL::jsonb AS trigger FROM sequence_runs WHERE contact_id = ${contact.id} AND message_ids @> ${last}
    UNION ALL
    SELECT trigger FROM rule_runs JOIN rules ON rules.id = rule_id WHERE contact_id = ${contact.id} AND message_ids @> ${last}`);
  return senders.some(({ trigger }) => !trigger || !answersCustomer(trigger));
}

const hasWrittenSince = ({ ticket, contact }: CustomerMessage, origins: Sql) => sql`EXISTS (
  SELECT FROM tickets JOIN messages ON ticket_id = tickets.id
  WHERE tickets.contact_id = ${contact.id} AND tickets.connection_id = ${ticket.connectionId}
    AND messages.sent_at >= said.sent_at AND messages.id > said.id AND messages.origin IN (${origins}))`;

/** What campaigns have lately said to the customer on this number, latest first. */
const recentlyHeard = (reply: CustomerMessage): Promise<Heard[]> =>
  query(
    prepared(sql`
    SELECT recipient.id, recipient.campaign_id, campaigns.name AS campaign_name, stage,
      coalesce(nullif(said.body, ''), said.details #>> '{media,name}', '') AS text,
      replied_at IS NOT NULL OR stage IN ('declined', 'confirmed') OR opted_out_at IS NOT NULL AS is_answered,
      stage = 'asked' AND queued_at > ${fromNow(-CONFIRMATION_MS)}
        AND (campaigns.status <> 'CANCELADA' OR pause_reason IS NOT NULL) AS is_open,
      ${hasWrittenSince(reply, sql`'agent', 'phone'`)} AS is_overtaken, ${hasWrittenSince(reply, sql`'bot', 'schedule', 'api'`)} AS has_system_spoken
    FROM campaign_shippings AS recipient
      JOIN campaigns ON campaigns.id = recipient.campaign_id
      JOIN messages AS said ON said.id = (message_ids ->> -1)::bigint
    WHERE recipient.contact_id = ${reply.contact.id} AND said.connection_id = ${reply.ticket.connectionId}
      AND said.channel_id IS NOT NULL AND said.ack <> ${Ack.failed}
      AND queued_at > ${fromNow(-REPLY_WINDOW)}
    ORDER BY said.id DESC`),
  );
