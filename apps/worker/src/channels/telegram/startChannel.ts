import { setTimeout as sleep } from 'node:timers/promises';
import {
  PermanentSendError,
  RetryableSendError,
  SECOND,
  type Channel,
  type ChannelContext,
} from '@balcao/core';
import { BotApiError, type Bot } from './botApi.ts';
import { fileIn } from './content.ts';
import { chatIdOf } from './ids.ts';
import { poll, type Polling } from './polling.ts';
import { sendToTelegram } from './sending.ts';

export function startChannel(context: ChannelContext): Channel {
  const stopping = new AbortController();
  const polling: Polling = { isOnline: false, isCatchingUp: true };
  const running = poll(context, polling, stopping.signal);
  const isOnline = () => polling.isOnline && !stopping.signal.aborted;

  async function withBot<Result>(work: (bot: Bot) => Promise<Result>): Promise<Result> {
    if (!polling.bot) throw new RetryableSendError('ERR_CHANNEL_UNAVAILABLE');
    try {
      return await work(polling.bot);
    } catch (error) {
      if (!(error instanceof BotApiError)) throw error;
      await sleep(Math.min(error.retryAfter, 30) * SECOND, undefined, { signal: stopping.signal }).catch(
        () => {},
      );
      throw explain(error);
    }
  }

  return {
    isOnline,
    isCatchingUp: () => polling.isCatchingUp,
    send: (to, outbound) => withBot((bot) => sendToTelegram(bot, chatIdOf(to), outbound)),
    async *fetchMedia({ raw }) {
      const file = fileIn(JSON.parse(raw?.toString() ?? '{}'));
      yield await withBot(({ download }) => download(file?.file_id ?? ''));
    },
    fetchProfile: (of) =>
      withBot(async ({ api, download }) => {
        const small = (await api.getUserProfilePhotos(chatIdOf(of), { limit: 1 })).photos[0]?.[0];
        return { picture: small && ReadableStream.from([await download(small.file_id)]) };
      }),
    async showActivity(chat, activity) {
      if (activity === 'typing' && isOnline())
        await polling.bot?.api.sendChatAction(chatIdOf(chat), 'typing').catch(() => {});
    },
    stop() {
      stopping.abort();
      return running;
    },
  };
}

/** With no answer, or a fault of Telegram's own, the message may have left. */
function explain(error: BotApiError): Error {
  const { status, message, isUnreached } = error;
  if (isUnreached || status === 401 || status === 429)
    return new RetryableSendError('ERR_CHANNEL_UNAVAILABLE');
  if (status === 403 || message.includes('chat not found'))
    return new PermanentSendError('ERR_CUSTOMER_UNAVAILABLE');
  if (message.includes('file is too big')) return new PermanentSendError('ERR_WAPP_MEDIA_TOO_LARGE');
  return status >= 400 && status < 500 ? new PermanentSendError('ERR_CHANNEL_REFUSED', message) : error;
}
