import { setTimeout as sleep } from 'node:timers/promises';
import {
  abilitiesOf,
  beginSending,
  CAMPAIGN_PAUSE,
  clearForSending,
  deferSending,
  failSending,
  findOrCreateContact,
  finishSending,
  identityKeysOf,
  LeaseLost,
  log,
  nextInOutbox,
  PermanentSendError,
  postponeSending,
  RetryableSendError,
  transaction,
  type Address,
  type Channel,
  type ChannelAdapter,
  type Lease,
  type OutboxEntry,
} from '@balcao/core';
import type { Loop } from '../loop.ts';
import { pool } from '../pool.ts';
import { buildOutboundMessage } from './buildOutboundMessage.ts';

const CONVERSATIONS_AT_ONCE = 8;

/** Some minutes of trying while online. Past that a message would only hold up its conversation. */
const TRIES = 20;

/** Sends a connection's waiting messages: one at a time in each conversation, the next only once that one is acknowledged. */
export function outboxLoop(lease: Lease, adapter: ChannelAdapter, channel: Channel): Loop {
  const { connectionId } = lease;

  async function confirm(number: string): Promise<Address> {
    if (!number || !abilitiesOf(lease.channel).numbers)
      throw new PermanentSendError('ERR_CONTACT_UNREACHABLE');
    if (!channel.checkNumber) return { number };
    const confirmed = await channel.checkNumber({ number });
    if (confirmed === null) throw new PermanentSendError('ERR_WAPP_INVALID_CONTACT');
    const address = { number: confirmed };
    await transaction(() => findOrCreateContact(lease, { address, typedNumber: number, isConfirmed: true }));
    return address;
  }

  /** A customer may answer under another of their names, and must still be the same contact. */
  async function link(known: Address, told: Address = {}): Promise<void> {
    if (identityKeysOf(told).every((key) => identityKeysOf(known).includes(key))) return;
    await transaction(() =>
      findOrCreateContact(lease, { address: told, formerly: known, isConfirmed: false }),
    ).catch((err: unknown) => log.warn({ err, connectionId }, "A recipient's other names were not stored"));
  }

  /** The customer may have answered while the number was away. Should it go away again, the question is asked anew. */
  async function isStillWanted(entry: OutboxEntry): Promise<boolean> {
    while (channel.isOnline() && channel.isCatchingUp?.()) await sleep(100);
    return channel.isOnline() && (await clearForSending(lease, entry)) && channel.isOnline();
  }

  async function send(entry: OutboxEntry): Promise<void> {
    if (entry.isInDoubt) return failSending(lease, entry, 'ERR_SENDING_UNCERTAIN');
    if (entry.isCampaign) await sleep(CAMPAIGN_PAUSE);
    let isInDoubt = false;
    try {
      if (entry.isConditional && !(await isStillWanted(entry))) return;
      const contents = await buildOutboundMessage(lease, entry);
      const attempt = contents && (await beginSending(lease, entry, adapter.newMessageId()));
      if (!attempt) return;
      isInDoubt = !abilitiesOf(lease.channel).ownIds && !entry.amendment;
      const { channelId, address, number, timer } = attempt;
      const to = address ?? (await confirm(number));
      const sent = await channel.send(to, { ...contents, channelId, timer });
      await link(to, sent.recipient);
      await finishSending(lease, entry, sent);
    } catch (err) {
      if (err instanceof LeaseLost) throw err;
      await handleFailure(entry, err, isInDoubt);
    }
  }

  async function handleFailure(entry: OutboxEntry, err: unknown, isInDoubt: boolean): Promise<void> {
    const about = { err, connectionId, messageId: entry.messageId };
    const isLastTry = channel.isOnline() && entry.failures + 1 >= TRIES;
    if (err instanceof PermanentSendError) return failSending(lease, entry, err.code, err.detail);
    if (err instanceof RetryableSendError)
      return isLastTry ? failSending(lease, entry, err.code) : deferSending(lease, entry, channel.isOnline());
    if (isInDoubt) return log.warn(about, 'A message may have left, and waits for a receipt to tell');
    // With the link down it is nobody's fault: the message goes first when the link is back.
    if (!channel.isOnline()) return;
    if (isLastTry) return failSending(lease, entry, 'ERR_SENDING_UNCERTAIN');
    log.warn(about, 'A message was not sent, and will be tried again');
    await postponeSending(entry);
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
