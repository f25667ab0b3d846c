import { setTimeout as sleep } from 'node:timers/promises';
import { LeaseLost, log, SECOND } from '@balcao/core';
import { waitAtMost } from '../../timeLimit.ts';
import type { Channel, ChannelContext } from '../channel.ts';
import { jidOf } from './addresses.ts';
import { afterClose } from './afterClose.ts';
import { checkNumber, fetchProfile, readAddressBook } from './directory.ts';
import { downloadMedia } from './downloads.ts';
import { openLink, type Link } from './link.ts';
import { asWaMessage, chatOf } from './outgoingContent.ts';
import { createRetryCounters } from './retryCounters.ts';
import { sendAcknowledged } from './sending.ts';

/** Baileys never reconnects: this makes one link after another, for as long as that makes sense. */
export function startChannel(context: ChannelContext): Channel {
  const { connectionId } = context.lease;
  const stopping = new AbortController();
  const retryCounters = createRetryCounters();
  let link: Link | undefined;

  async function stayLinked(): Promise<void> {
    context.onState({ status: 'OPENING' });
    for (let failures = 0; !stopping.signal.aborted;) {
      let pause = 2 * SECOND;
      try {
        link = await openLink(context, retryCounters, stopping.signal);
        const ending = await link.ended;
        if (stopping.signal.aborted) return;
        failures = ending.wasSteady ? 1 : failures + 1;
        const { state, retryIn } = afterClose(ending, failures);
        log.info({ connectionId, code: ending.code, ...state }, 'The link to WhatsApp closed');
        context.onState(state);
        if (retryIn === undefined) return;
        if (state.status === 'PAIRING') failures = 0;
        // Spread out, so that numbers which fell together do not all return in the same instant.
        pause = retryIn * (0.75 + Math.random() / 2);
      } catch (err) {
        if (err instanceof LeaseLost || stopping.signal.aborted) return;
        log.error({ err, connectionId }, 'A link to WhatsApp could not be opened');
      }
      await sleep(pause, undefined, { signal: stopping.signal }).catch(() => {});
    }
  }

  function onlineLink(): Link {
    if (!link?.isOnline()) throw new Error('The number is offline');
    return link;
  }

  const running = stayLinked();
  return {
    isOnline: () => link?.isOnline() ?? false,
    send: async (to, parcel) => ({ raw: await sendAcknowledged(onlineLink(), to, parcel) }),
    checkNumber: ({ number }) => checkNumber(onlineLink(), number),
    readAddressBook: () => readAddressBook(onlineLink()),
    fetchMedia: (message) => downloadMedia(onlineLink(), message),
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
      await waitAtMost(2 * SECOND, Promise.all([link?.close({ unlink }), running]));
    },
  };
}
