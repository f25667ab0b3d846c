import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  backOff,
  LeaseLost,
  log,
  readLeasedConnection,
  SECOND,
  telegramBotOf,
  writeChannelState,
  type ChannelContext,
  type SessionState,
} from '@balcao/core';
import type { Update } from 'grammy/types';
import { BotApiError, openBot, POLL_SECONDS, type Bot } from './botApi.ts';

const WANTED = ['message', 'edited_message', 'callback_query', 'message_reaction'] as const;
const BATCH = 100;

/** A worker that takes the connection over ends its predecessor's poll, so one conflict proves nothing. */
const CONFLICTS = 3;

export interface Polling {
  bot?: Bot;
  isOnline: boolean;
  isCatchingUp: boolean;
}

/** Stores the bot's updates as arrivals, until it is stopped or only a person can help. It keeps `polling` up to date. */
export async function poll(
  { lease, onState, onArrival }: ChannelContext,
  polling: Polling,
  signal: AbortSignal,
) {
  let offset: number | undefined;
  let failures = 0;
  let conflicts = 0;

  function become(state: SessionState): void {
    polling.isOnline = state.status === 'CONNECTED';
    polling.isCatchingUp = true;
    onState(state);
  }

  async function connect(): Promise<{ bot: Bot; accountName: string }> {
    const { token, takesOver } = telegramBotOf(await readLeasedConnection(lease));
    const bot = (polling.bot ??= await openBot(token, signal));
    const { username } = await bot.api.getMe();
    if (takesOver) await bot.api.deleteWebhook();
    return { bot, accountName: `@${username}` };
  }

  async function fetchUpdates({ api }: Bot): Promise<void> {
    const timeout = polling.isOnline && !polling.isCatchingUp ? POLL_SECONDS : 0;
    const updates = await api.getUpdates({ offset, timeout, limit: BATCH, allowed_updates: WANTED });
    if (updates.length > 0) {
      await writeChannelState(lease, [], updates.map(arrivalOf));
      onArrival();
    }
    // The next offset tells Telegram to forget these. After a quiet week it numbers them afresh, so none is kept for long.
    const last = updates.at(-1);
    offset = last && last.update_id + 1;
    polling.isCatchingUp = updates.length === BATCH;
    for (const { callback_query: press } of updates)
      if (press) api.answerCallbackQuery(press.id).catch(() => {});
  }

  while (!signal.aborted) {
    try {
      const { bot, accountName } = await connect();
      await fetchUpdates(bot);
      if (!polling.isOnline) become({ status: 'CONNECTED', accountName });
      while (!signal.aborted) {
        const wasHeld = !polling.isCatchingUp;
        await fetchUpdates(bot);
        if (wasHeld) failures = conflicts = 0;
      }
    } catch (err) {
      if (signal.aborted || err instanceof LeaseLost) return;
      log.warn({ err, connectionId: lease.connectionId }, "A Telegram bot's updates could not be fetched");
      conflicts = err instanceof BotApiError && err.status === 409 ? conflicts + 1 : 0;
      const state = stateAfter(err, conflicts);
      if (state) become(state);
      if (state?.status === 'DISCONNECTED') return;
      await sleep(backOff(++failures, 8 * SECOND), undefined, { signal }).catch(() => {});
    }
  }
}

function arrivalOf(update: Update) {
  const payload = Buffer.from(JSON.stringify(update));
  return { payload, digest: createHash('sha256').update(payload).digest('base64url') };
}

/** Nothing, where it is too early to say or the fault is our own. */
function stateAfter(error: unknown, conflicts: number): SessionState | undefined {
  if (!(error instanceof BotApiError)) return undefined;
  if (error.status === 401 || error.status === 404) return { status: 'DISCONNECTED', downReason: 'badToken' };
  if (error.status !== 409) return { status: 'TIMEOUT', downReason: 'unreachable' };
  if (error.message.includes('webhook')) return { status: 'DISCONNECTED', downReason: 'refused' };
  // Trying on would only share the customers' messages between the two.
  return conflicts >= CONFLICTS ? { status: 'DISCONNECTED', downReason: 'replaced' } : undefined;
}
