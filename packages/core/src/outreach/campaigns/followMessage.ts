import { Ack, type ErrorCode } from '@balcao/contracts';
import type { MessageChange } from '../../inbox/messages/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { forChange } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { CampaignRecipient } from './CampaignRecipient.ts';
import { scheduleCampaignBatch } from './sendCampaignBatch.ts';

/** Copies a campaign message's fate to its recipient, and wakes the feeder when it leaves the outbox. */
export async function updateRecipientFromMessage({
  message,
  ticket,
  isAckChanged,
}: MessageChange): Promise<void> {
  const campaignId = message.details.campaign?.id;
  if (!isAckChanged || !message.fromMe || !campaignId) return;
  const shippings = await CampaignRecipient.findAll({
    where: { campaignId, contactId: ticket.contactId },
    ...forChange,
  });
  const recipient = shippings.find(({ messageIds }) => messageIds.at(-1) === message.id);
  // Pending again means that an agent is retrying it, which is not the feeder's to take back.
  if (!recipient || message.ack === Ack.pending) return;

  if (recipient.ack === Ack.pending) await scheduleCampaignBatch(systemOf(ticket), ticket.whatsappId);
  const hasLeft = recipient.stage === 'sent' && message.ack >= Ack.sent;
  await recipient.update({
    ack: message.ack,
    failure: message.ack === Ack.failed ? (message.failure as ErrorCode) : null,
    deliveredAt: recipient.deliveredAt ?? (hasLeft ? now() : null),
  });
}
