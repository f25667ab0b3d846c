import { EventEmitter } from 'node:events';
import type { ReceivedMessage } from '../channels/index.ts';

export const DEMO_BOT_TOKEN = '7000000001:sandbox-duas-rodas';
/** A person who has already written to that bot. */
export const DEMO_BOT_CUSTOMER = '481516234';

/** A refusal, as the Bot API words it. */
export class Refusal extends Error {
  constructor(
    readonly code: number,
    description: string,
    readonly parameters?: object,
  ) {
    super(description);
  }
}

interface Faults {
  /** Every call's connection is dropped, before anything is done. */
  offline?: boolean;
  /** A message is delivered, and its answer is cut. */
  withholdAcks?: boolean;
  /** The next so many messages get a 429. */
  floods?: number;
}

export interface Sent extends ReceivedMessage {
  method: string;
  fields: Record<string, unknown>;
  presses: Record<string, string>;
  edited?: boolean;
  deleted?: boolean;
}

export interface Chat {
  /** Customers and the bot draw their messages' ids from the one count. */
  lastMessageId: number;
  sent: Sent[];
  isBlocked: boolean;
  actions: string[];
}

export function newBot(token: string, username: string) {
  return {
    token,
    id: Number(token.split(':')[0]),
    username,
    webhook: '',
    faults: {} as Faults,
    /** Not yet confirmed by a higher offset. */
    updates: [] as { update_id: number }[],
    // As after a quiet week, it starts anywhere.
    lastUpdateId: Math.floor(Math.random() * 1e9),
    /** `update` when one comes, and `poll` when a poll begins. */
    events: new EventEmitter(),
    chats: new Map<number, Chat>(),
    files: new Map<string, Buffer>(),
    unansweredPresses: new Set<string>(),
  };
}
export type FakeBot = ReturnType<typeof newBot>;

export function addUpdate(bot: FakeBot, content: object) {
  const update = { update_id: ++bot.lastUpdateId, ...content };
  bot.updates.push(update);
  bot.events.emit('update');
  return update;
}
