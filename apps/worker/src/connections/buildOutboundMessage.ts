import {
  abilitiesOf,
  makeVoiceNote,
  optionsLabel,
  PermanentSendError,
  readFile,
  readMessage,
  readSendingRights,
  readSettings,
  StoredFile,
  type Lease,
  type Message,
  type OutboundMessage,
  type OutboxEntry,
} from '@balcao/core';

/** Gives nothing for a message that has been discarded since it was picked. */
export async function buildOutboundMessage(
  lease: Lease,
  entry: OutboxEntry,
): Promise<Omit<OutboundMessage, 'channelId'> | undefined> {
  const { replyWindowHours, buttons } = abilitiesOf(lease.channel);
  const message = await readMessage(entry.messageId);
  if (!message) return undefined;
  if (replyWindowHours) await assertAllowed(lease, entry, message);
  if (entry.amendment) return { message, change: entry.amendment.change };

  // Only an audio that has been converted has a fallback.
  if (message.mediaType === 'audio' && message.fallbackFileId === null) await makeVoiceNote(message);
  const file = message.fileId === null ? null : await StoredFile.findByPk(message.fileId);
  const quoted = message.quotedId === null ? null : await readMessage(message.quotedId);
  return {
    message,
    ...(file && { openFile: () => readFile(file) }),
    ...(quoted?.channelId && { quoted }),
    ...(buttons && { menu: await menuOf(lease, message) }),
  };
}

/** Meta would accept these and fail them later, by when a caller of our API has been told that they were sent. */
async function assertAllowed(
  { connectionId }: Lease,
  { contactId, amendment }: OutboxEntry,
  message: Message,
) {
  const { closesAt, refusesMarketing } = await readSendingRights({ connectionId, contactId });
  const template = amendment ? undefined : message.details.template;
  if (!template && !closesAt) throw new PermanentSendError('ERR_CLOUD_WINDOW_CLOSED');
  if (template?.category === 'marketing' && refusesMarketing)
    throw new PermanentSendError('ERR_CLOUD_OPTED_OUT');
}

async function menuOf(lease: Lease, { details: { menu } }: Message): Promise<OutboundMessage['menu']> {
  return menu && { ...menu, label: optionsLabel[(await readSettings(lease)).botLanguage] };
}
