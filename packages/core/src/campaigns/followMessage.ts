import { Ack, type ErrorCode } from '@balcao/contracts';
import { systemOf } from '../access/index.ts';
import { forChange } from '../database/index.ts';
import type { MessageChange } from '../messages/index.ts';
import { now } from '../runtime/index.ts';
import { planFeeding } from './jobs.ts';
import { Shipping } from './Shipping.ts';

/** Copies a campaign message's fate to its recipient, and wakes the feeder when it leaves the outbox. */
export async function followCampaignMessage({ message, ticket, isAckChanged }: MessageChange): Promise<void> {
  const campaignId = message.details.campaign?.id;
  if (!isAckChanged || !message.fromMe || !campaignId) return;
  const shippings = await Shipping.findAll({
    where: { campaignId, contactId: ticket.contactId },
    ...forChange,
  });
  const shipping = shippings.find(({ messageIds }) => messageIds.at(-1) === message.id);
  // Pending again means that an agent is retrying it, which is not the feeder's to take back.
  if (!shipping || message.ack === Ack.pending) return;

  if (shipping.ack === Ack.pending) await planFeeding(systemOf(ticket), ticket.whatsappId);
  const hasLeft = shipping.stage === 'sent' && message.ack >= Ack.sent;
  await shipping.update({
    ack: message.ack,
    failure: message.ack === Ack.failed ? (message.failure as ErrorCode) : null,
    deliveredAt: shipping.deliveredAt ?? (hasLeft ? now() : null),
  });
}
