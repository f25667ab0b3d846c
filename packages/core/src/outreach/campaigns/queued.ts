import { Ack, type ErrorCode } from '@balcao/contracts';
import { discardMessage, Message, withdrawMessages } from '../../inbox/messages/index.ts';
import { forChange, query, sql } from '../../infra/database/index.ts';
import type { Campaign } from './Campaign.ts';
import { CampaignRecipient } from './CampaignRecipient.ts';

const REFUSALS: ErrorCode[] = [
  'ERR_SENDING_WAPP_MSG',
  'ERR_SENDING_UNCERTAIN',
  'ERR_CLOUD_MEDIA_TYPE',
  'ERR_CLOUD_MEDIA_TOO_LARGE',
];
/** One of these is enough: the next recipient would meet it too. */
const BANS: ErrorCode[] = [
  'ERR_WAPP_CANNOT_START_CHAT',
  'ERR_CLOUD_SPAM_LIMIT',
  'ERR_CLOUD_PAYMENT',
  'ERR_CLOUD_ACCOUNT',
  'ERR_TEMPLATE_UNAVAILABLE',
];
const LATEST = 20;
const TOO_MANY = 5;

/** The recipients whose messages are in the outbox. One whose ticket was deleted meanwhile is given up first. */
export async function countQueued(campaignIds: number[]): Promise<number> {
  await query(sql`
    UPDATE campaign_shippings SET ack = ${Ack.failed}, failure = 'ERR_CAMPAIGN_MESSAGE_DISCARDED'
    WHERE campaign_id = ANY(${campaignIds}) AND ack = 0
      AND NOT EXISTS (SELECT FROM messages WHERE id = (message_ids ->> -1)::bigint)`);
  return CampaignRecipient.count({ where: { campaignId: campaignIds, ack: Ack.pending } });
}

/** Puts back in line each recipient to whom nothing has begun to leave. */
export async function withdrawQueued(campaignIds: number[]): Promise<void> {
  for (const recipient of await CampaignRecipient.findAll({
    where: { campaignId: campaignIds, ack: Ack.pending },
  })) {
    if (await withdrawMessages(recipient.messageIds)) await putBack(recipient);
  }
}

/** The same for each who was refused, unless some of it may have reached them. */
export async function requeueRefused({ id: campaignId }: Campaign): Promise<void> {
  const failure = [...REFUSALS, ...BANS].filter(isCertain);
  for (const recipient of await CampaignRecipient.findAll({
    where: { campaignId, ack: Ack.failed, failure },
  })) {
    const messages = await Message.findAll({ where: { id: recipient.messageIds }, ...forChange });
    if (!messages.every((message) => message.ack === Ack.failed && isCertain(message.failure))) continue;
    // Or an agent could send them again too.
    for (const message of messages) await discardMessage(message);
    await putBack(recipient.set({ isRetry: true }));
  }
}

const isCertain = (failure: string | null) => failure !== 'ERR_SENDING_UNCERTAIN';

async function putBack(recipient: CampaignRecipient): Promise<void> {
  const before = recipient.confirmedAt
    ? { stage: 'confirmed' as const }
    : { stage: 'waiting' as const, queuedAt: null, confirmationRequestedAt: null };
  await recipient.set({ ...before, ack: null, failure: null, deliveredAt: null, messageIds: [] }).save();
}

/** Refusals come before a ban. Being told not to start chats needs no second time, and a recipient refused twice says nothing of the number. */
export async function isBeingRefused({ id, resumedAt }: Campaign): Promise<boolean> {
  const latest = await query<{ failure: ErrorCode; isRetry: boolean }>(sql`
    SELECT failure, is_retry FROM campaign_shippings WHERE campaign_id = ${id} AND queued_at >= ${resumedAt}
    ORDER BY queued_at DESC LIMIT ${LATEST}`);
  return (
    latest.some(({ failure }) => BANS.includes(failure)) ||
    latest.filter(({ failure, isRetry }) => !isRetry && REFUSALS.includes(failure)).length >= TOO_MANY
  );
}
