import { Ack, type ErrorCode } from '@balcao/contracts';
import { query, sql } from '../database/index.ts';
import { withdrawMessages } from '../messages/index.ts';
import type { Campaign } from './Campaign.ts';
import { Shipping } from './Shipping.ts';

const REFUSALS: (ErrorCode | null)[] = [
  'ERR_SENDING_WAPP_MSG',
  'ERR_SENDING_UNCERTAIN',
  'ERR_CLOUD_MEDIA_TYPE',
  'ERR_CLOUD_MEDIA_TOO_LARGE',
];
/** One of these is enough: the next recipient would meet it too. */
const BANS: (ErrorCode | null)[] = [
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
  return Shipping.count({ where: { campaignId: campaignIds, ack: Ack.pending } });
}

/** Puts back in line each recipient to whom nothing has begun to leave. */
export async function withdrawQueued(campaignIds: number[]): Promise<void> {
  for (const shipping of await Shipping.findAll({ where: { campaignId: campaignIds, ack: Ack.pending } })) {
    if (!(await withdrawMessages(shipping.messageIds))) continue;
    const before = shipping.confirmedAt
      ? { stage: 'confirmed' as const }
      : { stage: 'waiting' as const, queuedAt: null, confirmationRequestedAt: null };
    await shipping.update({ ...before, ack: null, messageIds: [] });
  }
}

/** Refusals come before a ban. Being told not to start chats needs no second time. */
export async function isBeingRefused({ id, resumedAt }: Campaign): Promise<boolean> {
  const latest = await query<Pick<Shipping, 'failure'>>(sql`
    SELECT failure FROM campaign_shippings WHERE campaign_id = ${id} AND queued_at >= ${resumedAt}
    ORDER BY queued_at DESC LIMIT ${LATEST}`);
  return (
    latest.some(({ failure }) => BANS.includes(failure)) ||
    latest.filter(({ failure }) => REFUSALS.includes(failure)).length >= TOO_MANY
  );
}
