import type { Menu } from '@balcao/contracts';
import type { BotAction, Reply } from './events.ts';
import type { QueueRules, Rules } from './rules.ts';
import type { BotState, Stage } from './state.ts';

/** One event's work in progress. The state is a copy of its own. */
export interface Turn {
  state: BotState;
  actions: BotAction[];
  rules: Rules;
}

/** Somebody who never pauses is answered after this many quiet times all the same. */
const LONGEST_BURST = 5;

export const queueOf = ({ rules, state }: Turn): QueueRules | undefined =>
  rules.queues.find(({ id }) => id === state.queueId);

export const paragraphs = (...texts: (string | false | undefined)[]): string =>
  texts
    .map((text) => (text || '').trim())
    .filter(Boolean)
    .join('\n\n');

export function say(
  { state, actions, rules }: Turn,
  text: string,
  { fileId, menu }: Pick<Reply, 'fileId' | 'menu'> = {},
): void {
  if (!text.trim() && !fileId && !menu?.flat().length) return;
  state.replies++;
  state.actedAt = rules.now;
  actions.push({ type: 'say', text, ...(fileId && { fileId }), ...(menu && { menu }) });
}

export function notify({ actions }: Turn, text: string, menu?: Menu): void {
  if (text.trim()) actions.push({ type: 'notify', text, ...(menu && { menu }) });
}

export function route({ state, actions }: Turn, queueId: number | null, userId?: number): void {
  if (queueId === state.queueId && !userId) return;
  Object.assign(state, { queueId, hasAgent: Boolean(userId) });
  actions.push({ type: 'route', queueId, ...(userId && { userId }) });
}

/** Drops whatever the last stage had under way. */
export function moveTo({ state, rules }: Turn, stage: Stage): void {
  const idle = { optionId: null, menusSent: 0, owedSince: null, wakeAt: null, script: null, isAsking: false };
  Object.assign(state, { stage, ...idle, shown: null, responder: null, session: null, actedAt: rules.now });
  if (stage !== 'entering' && stage !== 'responder') state.unasked = [];
}

export function answerWhenQuiet({ state, rules: { now, quietTime } }: Turn): void {
  state.owedSince ??= now;
  state.wakeAt = Math.min(now + quietTime, state.owedSince + LONGEST_BURST * quietTime);
}
