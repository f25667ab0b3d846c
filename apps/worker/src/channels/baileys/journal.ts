import { createHash } from 'node:crypto';
import { inTurn } from '@balcao/core';
import {
  DEFAULT_CONNECTION_CONFIG,
  getAllBinaryNodeChildren,
  isLidUser,
  jidDecode,
  type BinaryNode,
  type SignalKeyStoreWithTransaction,
  type SocketConfig,
  type WASocket,
} from '@whiskeysockets/baileys';
import { callIn } from './calls.ts';
import { asArrival, entryOf, type MessageEntry } from './entry.ts';
import { holdBack } from './holdBack.ts';
import { acknowledgeIgnored } from './ignored.ts';
import { ARRIVAL, type KeyStore } from './keyStore.ts';
import { receiptsIn } from './receipts.ts';

/**
 * Baileys uses up a message's key, then tells WhatsApp that it arrived, and only then tells us, through a
 * buffer that a disconnection discards. The journal stores each message in the same write that uses up its
 * key, before WhatsApp is told. Tickets are made from what it stores, never from `messages.upsert`.
 */
export function createJournal(store: KeyStore) {
  /** Decryption is given only the ciphertext, so this remembers which stanza each came in. */
  const envelopes = new WeakMap<Uint8Array, { stanza: BinaryNode; part: BinaryNode }>();
  /** The ciphertexts that waited at WhatsApp for this link, until each is stored. */
  const backlog = new Set<Uint8Array>();
  let hasWholeBacklog = false;
  let numberOfLid: (lid: string) => Promise<string | null>;

  async function entryFor(
    { attrs }: BinaryNode,
    content: Pick<MessageEntry, 'plaintext' | 'absence'>,
  ): Promise<MessageEntry> {
    const numbers: Record<string, string> = {};
    for (const jid of [attrs.from, attrs.participant, attrs.recipient]) {
      const number = jid && isLidUser(jid) && jidDecode((await numberOfLid(jid)) ?? undefined)?.user;
      if (number) numbers[jidDecode(jid)?.user ?? ''] = number;
    }
    const { id = '', lid } = store.auth.creds.me ?? {};
    return { kind: 'message', attrs, me: { id, lid }, numbers, ...content };
  }

  async function recordAbsence(stanza: BinaryNode, absence: MessageEntry['absence']): Promise<void> {
    const { from, id } = stanza.attrs;
    await store.record([asArrival(`absent ${from} ${id}`, await entryFor(stanza, { absence }))]);
  }

  async function journalled(
    keys: SignalKeyStoreWithTransaction,
    ciphertext: Uint8Array,
    decrypt: () => Promise<Uint8Array>,
  ) {
    const envelope = envelopes.get(ciphertext);
    if (!envelope) throw new Error('A ciphertext came in no stanza');
    const digest = createHash('sha256').update(ciphertext).digest('base64');
    try {
      // The lock that sending takes. Under any other, a send and a receive overwrite each other's session.
      return await keys.transaction(async () => {
        const plaintext = await decrypt();
        const entry = await entryFor(envelope.stanza, {
          plaintext: Buffer.from(plaintext).toString('base64'),
        });
        await keys.set({ [ARRIVAL]: { [digest]: asArrival(digest, entry).payload } } as object);
        return plaintext;
      }, store.auth.creds.me?.id ?? '');
    } catch (error) {
      // A redelivery cannot be decrypted a second time, but it needs its receipt.
      const earlier = await store.recorded(digest);
      if (earlier) return Buffer.from((entryOf(earlier) as MessageEntry).plaintext ?? '', 'base64');
      if (envelope.part.attrs['decrypt-fail'] !== 'hide') await recordAbsence(envelope.stanza, 'undecrypted');
      throw error;
    } finally {
      backlog.delete(ciphertext);
    }
  }

  const makeSignalRepository: SocketConfig['makeSignalRepository'] = (auth, ...rest) => {
    const inner = DEFAULT_CONNECTION_CONFIG.makeSignalRepository(auth, ...rest);
    const keys = auth.keys as SignalKeyStoreWithTransaction;
    // libsignal queues its jobs per address for the whole process, and runs a queued job in the async context
    // of the one before it: outside its own key transaction. Taking turns here keeps that queue empty.
    const alone = <Result>(jid: string, work: () => Promise<Result>) =>
      inTurn(inner.jidToSignalProtocolAddress(jid), work);
    numberOfLid = (lid) => inner.lidMapping.getPNForLID(lid);
    return {
      ...inner,
      encryptMessage: (input) => alone(input.jid, () => inner.encryptMessage(input)),
      injectE2ESession: (input) => alone(input.jid, () => inner.injectE2ESession(input)),
      decryptMessage: (input) =>
        journalled(keys, input.ciphertext, () => alone(input.jid, () => inner.decryptMessage(input))),
      decryptGroupMessage: (input) => journalled(keys, input.msg, () => inner.decryptGroupMessage(input)),
    };
  };

  function beforeMessage(stanza: BinaryNode): Promise<void> | undefined {
    // Baileys takes "offline" stanzas one at a time and lets live ones overtake them. This queues them all.
    stanza.attrs.offline ??= '0';
    if (stanza.attrs.recipient) {
      // These are then our own, but Baileys would store them as the customer's.
      delete stanza.attrs.sender_pn;
      delete stanza.attrs.sender_lid;
    }
    const parts = getAllBinaryNodeChildren(stanza);
    const encrypted = parts.filter(({ tag, attrs }) => tag === 'enc' && attrs.type !== 'msmsg');
    for (const part of encrypted) {
      if (!(part.content instanceof Uint8Array)) continue;
      envelopes.set(part.content, { stanza, part });
      if (!hasWholeBacklog) backlog.add(part.content);
    }
    if (encrypted.length > 0) return undefined;
    // Baileys asks the phone for a message that came bare, but never for a kind that linked devices do not get.
    const mayStillCome = parts.every(
      ({ tag, attrs }) => tag !== 'enc' && (tag !== 'unavailable' || !attrs.type),
    );
    const isViewOnce = parts.some(({ attrs }) => attrs.type?.startsWith('view_once'));
    return recordAbsence(stanza, mayStillCome ? 'undecrypted' : isViewOnce ? 'viewOnce' : 'withheld');
  }

  function beforeReceipt(stanza: BinaryNode): Promise<void> | undefined {
    const receipts = receiptsIn(stanza, store.auth.creds);
    if (receipts.length === 0) return undefined;
    return store.record(receipts.map((entry) => asArrival(`receipt ${entry.id} ${entry.ack}`, entry)));
  }

  function beforeCall(stanza: BinaryNode): Promise<void> | undefined {
    const call = callIn(stanza);
    return call && store.record([asArrival(`call ${call.id}`, call)]);
  }

  return {
    makeSignalRepository,
    hasStoredBacklog: () => hasWholeBacklog && backlog.size === 0,
    watch(socket: WASocket): void {
      socket.ws.once('CB:ib,,offline', () => (hasWholeBacklog = true));
      holdBack(socket, 'CB:message', beforeMessage);
      holdBack(socket, 'CB:receipt', beforeReceipt);
      holdBack(socket, 'CB:call', beforeCall);
      acknowledgeIgnored(socket);
    },
  };
}
