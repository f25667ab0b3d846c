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
  const abilities = abilitiesOf(lease.channel);
  const message = await readMessage(entry.messageId);
  if (!message) return undefined;
  const { isLate } = abilities.replyWindowHours
    ? await checkRights(lease, entry, message)
    : { isLate: false };
  if (entry.amendment) return { message, change: entry.amendment.change };

  if (message.mediaType === 'audio') await makeVoiceNote(message, abilities);
  const file = message.fileId === null ? null : await StoredFile.findByPk(message.fileId);
  const quoted = message.quotedId === null ? null : await readMessage(message.quotedId);
  return {
    message,
    isLate,
    ...(file && { openFile: () => readFile(file) }),
    ...(quoted?.channelId && { quoted }),
    ...(abilities.buttons && { menu: await menuOf(lease, message) }),
  };
}

/** Meta would accept these and fail them later, by when a caller of our API has been told that they were sent. */
async function checkRights(
  { connectionId, channel }: Lease,
  { contactId, amendment }: OutboxEntry,
  message: Message,
) {
  const { closesAt, agentsCloseAt, refusesMarketing } = await readSendingRights({ connectionId, contactId });
  const { template, privateReplyTo } = amendment ? {} : message.details;
  if (template?.category === 'marketing' && refusesMarketing)
    throw new PermanentSendError('ERR_CLOUD_OPTED_OUT');
  if (closesAt || template || privateReplyTo) return { isLate: false };
  // Only people react.
  if (agentsCloseAt && (amendment || message.origin === 'agent')) return { isLate: true };
  throw new PermanentSendError(
    abilitiesOf(channel).templates ? 'ERR_CLOUD_WINDOW_CLOSED' : 'ERR_META_WINDOW_CLOSED',
  );
}

async function menuOf(lease: Lease, { details: { menu } }: Message): Promise<OutboundMessage['menu']> {
  return menu && { ...menu, label: optionsLabel[(await readSettings(lease)).botLanguage] };
}
