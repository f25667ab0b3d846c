import {
  abilitiesOf,
  buttonAnswerOf,
  optionsLabel,
  readFile,
  readMenu,
  readMessage,
  readSendingRights,
  readSettings,
  StoredFile,
  type Lease,
  type Message,
  type OutboxEntry,
} from '@balcao/core';
import { Refusal, type Parcel } from '../channels/index.ts';
import { makeVoiceNote } from '../media/audio.ts';

/** Gives nothing for a message that has been discarded since it was picked. */
export async function pack(lease: Lease, entry: OutboxEntry): Promise<Omit<Parcel, 'channelId'> | undefined> {
  const { templates, buttons } = abilitiesOf[lease.channel];
  const message = await readMessage(entry.messageId);
  if (!message) return undefined;
  if (templates) await assertAllowed(lease, entry, message);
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
  if (!template && !closesAt) throw new Refusal('ERR_CLOUD_WINDOW_CLOSED');
  if (template?.category === 'marketing' && refusesMarketing) throw new Refusal('ERR_CLOUD_OPTED_OUT');
}

async function menuOf(lease: Lease, { origin, mediaType, body }: Message): Promise<Parcel['menu']> {
  const menu = origin === 'bot' && mediaType === 'chat' ? readMenu(body) : undefined;
  return (
    menu && {
      heading: menu.heading,
      label: optionsLabel[(await readSettings(lease)).botLanguage],
      choices: menu.choices.map((choice) => ({ title: choice.title, answer: buttonAnswerOf(choice) })),
    }
  );
}
