import {
  beginSending,
  finishSending,
  LeaseLost,
  log,
  nextInOutbox,
  postponeSending,
  recogniseContact,
  refuseSending,
  SECOND,
  transaction,
  type Address,
  type Lease,
  type OutboxEntry,
} from '@balcao/core';
import { Refusal, type Channel, type ChannelKind } from '../channels/index.ts';
import { loop, type Loop } from '../loop.ts';
import { waitAtMost } from '../timeLimit.ts';

const CONVERSATIONS_AT_ONCE = 8;

/** Sends a connection's waiting messages: one at a time in each conversation, the next only after WhatsApp's ack. */
export function outboxLoop(lease: Lease, kind: ChannelKind, channel: Channel): Loop {
  const { connectionId } = lease;
  const sending = new Map<number, Promise<void>>();

  async function confirm(number: string): Promise<Address> {
    const confirmed = await channel.checkNumber(number);
    if (confirmed === null) throw new Refusal('ERR_WAPP_INVALID_CONTACT');
    const address = { number: confirmed };
    await transaction(() => recogniseContact(lease, { address, isConfirmed: true }));
    return address;
  }

  async function send(entry: OutboxEntry): Promise<void> {
    try {
      const message = await beginSending(lease, entry, kind.newMessageId());
      if (!message) return;
      const raw = await channel.send(message.address ?? (await confirm(message.number)), message);
      await finishSending(lease, entry, raw);
    } catch (err) {
      if (err instanceof LeaseLost) throw err;
      if (err instanceof Refusal) return refuseSending(lease, entry, err.code);
      // With the link down it is nobody's fault: the message goes first when the link is back.
      if (!channel.isOnline()) return;
      log.warn(
        { err, connectionId, messageId: entry.messageId },
        'A message was not sent, and will be tried again',
      );
      await postponeSending(entry);
    }
  }

  const picker = loop('outbox', undefined, async () => {
    const room = CONVERSATIONS_AT_ONCE - sending.size;
    if (room === 0 || !channel.isOnline()) return;
    for (const entry of await nextInOutbox(connectionId, [...sending.keys()], room)) {
      const attempt = send(entry).finally(() => sending.delete(entry.contactId));
      // After a fault of the database or the lease, the sweep comes back to it rather than a tight loop.
      sending.set(
        entry.contactId,
        attempt.then(picker.wake, () => {}),
      );
    }
  });

  return {
    wake: picker.wake,
    async stop() {
      await picker.stop();
      await waitAtMost(2 * SECOND, Promise.all(sending.values()));
    },
  };
}
