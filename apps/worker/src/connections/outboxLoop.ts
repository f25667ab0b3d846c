import {
  beginSending,
  finishSending,
  LeaseLost,
  log,
  Message,
  nextInOutbox,
  postponeSending,
  readFile,
  recogniseContact,
  refuseSending,
  StoredFile,
  transaction,
  type Address,
  type Lease,
  type OutboxEntry,
} from '@balcao/core';
import { Refusal, type Channel, type ChannelKind, type Parcel } from '../channels/index.ts';
import type { Loop } from '../loop.ts';
import { makeVoiceNote } from '../media/audio.ts';
import { pool } from '../pool.ts';

const CONVERSATIONS_AT_ONCE = 8;

/** Some minutes of trying while online. Past that a message would only hold up its conversation. */
const TRIES = 20;

/** Sends a connection's waiting messages: one at a time in each conversation, the next only after WhatsApp's ack. */
export function outboxLoop(lease: Lease, kind: ChannelKind, channel: Channel): Loop {
  const { connectionId } = lease;

  async function confirm(number: string): Promise<Address> {
    const confirmed = await channel.checkNumber({ number });
    if (confirmed === null) throw new Refusal('ERR_WAPP_INVALID_CONTACT');
    const address = { number: confirmed };
    await transaction(() => recogniseContact(lease, { address, typedNumber: number, isConfirmed: true }));
    return address;
  }

  async function send(entry: OutboxEntry): Promise<void> {
    try {
      const contents = await pack(entry);
      const departure = contents && (await beginSending(lease, entry, kind.newMessageId()));
      if (!departure) return;
      const { channelId, address, number } = departure;
      await finishSending(
        lease,
        entry,
        await channel.send(address ?? (await confirm(number)), { ...contents, channelId }),
      );
    } catch (err) {
      if (err instanceof LeaseLost) throw err;
      if (err instanceof Refusal) return refuseSending(lease, entry, err.code);
      // With the link down it is nobody's fault: the message goes first when the link is back.
      if (!channel.isOnline()) return;
      if (entry.failures + 1 >= TRIES) return refuseSending(lease, entry, 'ERR_SENDING_UNCERTAIN');
      log.warn(
        { err, connectionId, messageId: entry.messageId },
        'A message was not sent, and will be tried again',
      );
      await postponeSending(entry);
    }
  }

  return pool<OutboxEntry>('outbox', send, (busy) => {
    const room = channel.isOnline() ? CONVERSATIONS_AT_ONCE - busy.length : 0;
    return room > 0
      ? nextInOutbox(
          connectionId,
          busy.map(({ contactId }) => contactId),
          room,
        )
      : [];
  });
}

/** Gives nothing for a message that has been discarded since it was picked. */
async function pack({ messageId, amendment }: OutboxEntry): Promise<Omit<Parcel, 'channelId'> | undefined> {
  const message = await Message.findByPk(messageId);
  if (!message) return undefined;
  if (amendment) return { message, change: amendment.change };

  // Only an audio that has been converted has a fallback.
  if (message.mediaType === 'audio' && message.fallbackFileId === null) await makeVoiceNote(message);
  const file = message.fileId === null ? null : await StoredFile.findByPk(message.fileId);
  const quoted = message.quotedId === null ? null : await Message.findByPk(message.quotedId);
  return { message, ...(file && { openFile: () => readFile(file) }), ...(quoted?.channelId && { quoted }) };
}
