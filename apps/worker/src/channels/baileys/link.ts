import { DAY, log, MINUTE, SECOND, type Channel } from '@balcao/core';
import makeWASocket, {
  jidDecode,
  type CacheStore,
  type WASocket,
  type WAVersion,
} from '@whiskeysockets/baileys';
import { type ChannelContext } from '@balcao/core';
import type { Ending } from './afterClose.ts';
import { pullWholeBacklog } from './backlog.ts';
import { cacheGroups, type Groups } from './groups.ts';
import { createJournal } from './journal.ts';
import { openKeyStore } from './keyStore.ts';
import { isPaired, onPasskeyRequest, refuseOtherNumbers } from './pairing.ts';
import { showQrCodes } from './qrCodes.ts';
import { socketOptions } from './socketOptions.ts';
import { exchangeTyping } from './typing.ts';
import { watchOpening } from './watchOpening.ts';
import { refreshWebVersion, webVersion } from './webVersion.ts';

const STEADY_AFTER = 5 * SECOND;
/** A backlog may hold what is never decrypted, such as statuses. */
const CAUGHT_UP_AFTER = MINUTE;

/** One socket to WhatsApp, from its handshake to its end. */
export interface Link {
  socket: WASocket;
  version: WAVersion;
  groups: Groups;
  showActivity: NonNullable<Channel['showActivity']>;
  isOnline(): boolean;
  isCatchingUp(): boolean;
  /** Fails as soon as the link closes. Baileys' own waits do not notice that. */
  whileOpen<Result>(work: Promise<Result>): Promise<Result>;
  close(how: { unlink: boolean }): Promise<void>;
  /** Settles once everything that the link wrote is stored. */
  ended: Promise<Ending>;
}

/** Baileys' error, with the attributes of WhatsApp's refusal. */
interface Failure {
  output?: { statusCode: number };
  data?: { expire?: string } | null;
}

export async function openLink(
  context: ChannelContext,
  retryCounters: CacheStore,
  stopping: AbortSignal,
): Promise<Link> {
  const store = await openKeyStore(context, (err) => {
    // Baileys would take the failure for a bad message and tell WhatsApp to drop it.
    void socket.end(undefined);
    log.warn(
      { err, connectionId: context.lease.connectionId },
      'The keys cannot be stored, so the link is closed',
    );
  });
  // With an old version, a pairing may hang and never be refused.
  await refreshWebVersion(isPaired(store.auth.creds) ? DAY : MINUTE);
  const version = await webVersion();
  stopping.throwIfAborted();

  const journal = createJournal(store);
  const socket = makeWASocket({
    ...socketOptions(context.lease),
    version,
    auth: store.auth,
    msgRetryCounterCache: retryCounters,
    makeSignalRepository: journal.makeSignalRepository,
    cachedGroupMetadata: (jid) => groups.metadataOf(jid),
  });
  const groups: Groups = cacheGroups(socket);
  journal.watch(socket);
  watchOpening(socket);
  pullWholeBacklog(socket);
  socket.ev.on('creds.update', store.saveCreds);

  let showedQrCode = false;
  showQrCodes(socket, (qrcode) => {
    showedQrCode = true;
    context.onState({ status: 'qrcode', qrcode });
  });

  let gaveUpFor: Ending['gaveUpFor'];
  const giveUp = (reason: Ending['gaveUpFor']) => () => {
    gaveUpFor = reason;
    void socket.end(undefined);
  };
  onPasskeyRequest(socket, giveUp('passkey'));
  if (context.lease.onlyNumber) refuseOtherNumbers(socket, context.lease.onlyNumber, giveUp('otherNumber'));

  let onlineSince: number | undefined;
  const waits = new Set<(error: Error) => void>();
  const closed = Promise.withResolvers<Failure | undefined>();
  socket.ev.on('connection.update', ({ connection, isNewLogin, lastDisconnect }) => {
    if (isNewLogin) context.onState({ status: 'PAIRING' });
    if (connection === 'open' && socket.ws.isOpen) {
      onlineSince = performance.now();
      context.onState({ status: 'CONNECTED', number: jidDecode(store.auth.creds.me?.id)?.user });
    }
    if (connection === 'close') {
      for (const fail of waits) fail(new Error('The link closed'));
      closed.resolve(lastDisconnect?.error as Failure | undefined);
    }
  });

  return {
    socket,
    version,
    groups,
    showActivity: exchangeTyping(socket, context),
    isOnline: () => onlineSince !== undefined && socket.ws.isOpen,
    isCatchingUp: () =>
      !journal.hasStoredBacklog() && performance.now() - (onlineSince ?? 0) < CAUGHT_UP_AFTER,
    whileOpen: (work) =>
      new Promise((resolve, reject) => {
        waits.add(reject);
        void work.then(resolve, reject).finally(() => waits.delete(reject));
      }),
    async close({ unlink }) {
      if (unlink && socket.ws.isOpen) await socket.logout().catch(() => {});
      await socket.end(undefined);
    },
    ended: closed.promise.then(async (failure) => {
      await store.close();
      const wasSteady = onlineSince !== undefined && performance.now() - onlineSince > STEADY_AFTER;
      return {
        code: failure?.output?.statusCode,
        banSeconds: Number(failure?.data?.expire),
        isPaired: isPaired(store.auth.creds),
        showedQrCode,
        gaveUpFor,
        wasSteady,
      };
    }),
  };
}
