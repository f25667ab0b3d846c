import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR, LeaseLost, log, now, SECOND, type Channel, type ChannelContext } from '@balcao/core';
import { waitAtMost } from '../../timeLimit.ts';
import { jidOf } from './addresses.ts';
import { afterClose, OUTDATED } from './afterClose.ts';
import { checkNumber, fetchProfile, readAddressBook } from './directory.ts';
import { downloadMedia } from './downloads.ts';
import { readHistory } from './history/readHistory.ts';
import { openLink, type Link } from './link.ts';
import { asWaMessage, chatOf } from './outgoingContent.ts';
import { isPaired, requestPairingCode } from './pairing.ts';
import { createRetryCounters } from './retryCounters.ts';
import { sendAcknowledged } from './sending.ts';
import { hasNewerVersion, refreshWebVersion } from './webVersion.ts';

/** Baileys never reconnects: this makes one link after another, for as long as that makes sense. */
export function startChannel(context: ChannelContext): Channel {
  const { connectionId } = context.lease;
  const stopping = new AbortController();
  const retryCounters = createRetryCounters();
  let link: Link | undefined;

  const rest = (milliseconds: number) =>
    sleep(milliseconds, undefined, { signal: stopping.signal }).catch(() => {});

  async function waitOutBan(until?: Date | null): Promise<void> {
    while (until && now() < until && !stopping.signal.aborted) await rest(SECOND);
  }

  async function stayLinked(): Promise<void> {
    // A temporary ban outlives the worker that heard of it.
    await waitOutBan(context.lease.suspendedUntil);
    if (!stopping.signal.aborted) context.onState({ status: 'OPENING' });
    for (let failures = 0; !stopping.signal.aborted;) {
      let pause = 2 * SECOND;
      try {
        link = await openLink(context, retryCounters, stopping.signal);
        const ending = await link.ended;
        if (ending.code === OUTDATED && (await hasNewerVersion(link.version))) continue;
        if (stopping.signal.aborted) return;
        failures = ending.wasSteady ? 1 : failures + 1;
        const { state, retryIn } = afterClose(ending, failures);
        log.info({ connectionId, code: ending.code, ...state }, 'The link to WhatsApp closed');
        context.onState(state);
        if (retryIn === undefined) return;
        if (state.status === 'PAIRING') failures = 0;
        await waitOutBan(state.suspendedUntil);
        // Spread out, so that numbers which fell together do not all return in the same instant.
        pause = retryIn * (0.75 + Math.random() / 2);
      } catch (err) {
        if (err instanceof LeaseLost || stopping.signal.aborted) return;
        log.error({ err, connectionId }, 'A link to WhatsApp could not be opened');
      }
      await rest(pause);
    }
  }

  function onlineLink(): Link {
    if (!link?.isOnline()) throw new Error('The number is offline');
    return link;
  }

  const running = stayLinked();
  // A link may last for months, and the next must not depend on an answer in that very moment.
  const versionCheck = setInterval(() => void refreshWebVersion().catch(() => {}), HOUR).unref();
  return {
    isOnline: () => link?.isOnline() ?? false,
    isCatchingUp: () => link?.isCatchingUp() ?? false,
    send: async (to, outbound) => ({ raw: await sendAcknowledged(onlineLink(), to, outbound) }),
    checkNumber: ({ number }) => checkNumber(onlineLink(), number),
    readAddressBook: () => readAddressBook(onlineLink()),
    requestPairingCode: async ({ number }) =>
      link && !isPaired(link.socket.authState.creds)
        ? requestPairingCode(link.socket, number)
        : { refusal: 'ERR_WAPP_NO_PAIRING_CODE' },
    fetchMedia: (message) => downloadMedia(onlineLink(), message),
    readHistory: (file) => readHistory(onlineLink(), file),
    fetchProfile: (address) => fetchProfile(onlineLink(), address),
    markRead: (chat, messages) =>
      onlineLink().socket.readMessages(
        messages.map((message) => asWaMessage(message, jidOf(chatOf(message, chat))).key),
      ),
    setBlocked: (who, isBlocked) =>
      onlineLink().socket.updateBlockStatus(jidOf(who), isBlocked ? 'block' : 'unblock'),
    showActivity: async (chat, activity) =>
      link?.isOnline() ? link.showActivity(chat, activity) : undefined,
    async stop({ unlink }) {
      stopping.abort();
      clearInterval(versionCheck);
      await waitAtMost(2 * SECOND, Promise.all([link?.close({ unlink }), running]));
    },
  };
}
