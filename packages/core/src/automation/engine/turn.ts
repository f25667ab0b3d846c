import type { Menu } from '@balcao/contracts';
import type { BotAction, Reply } from './events.ts';
import { textsOfVariables } from './flowRun.ts';
import type { QueueRules, Rules } from './rules.ts';
import type { BotState, Stage } from './state.ts';
import { wording } from './wording.ts';

/** One event's work in progress. The state is a copy of its own. */
export interface Turn {
  state: BotState;
  actions: BotAction[];
  rules: Rules;
}

/** Somebody who never pauses is answered after this many quiet times all the same. */
const LONGEST_BURST = 5;
const LONGEST_NOTE = 10_000;
/** Somebody who has just answered is evidently there, whatever the hours say. */
export const STILL_THERE = 30 * 60_000;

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
  { fileId, menu, sources }: Partial<Reply> = {},
): void {
  if (!text.trim() && !fileId && !menu?.flat().length) return;
  state.replies++;
  state.actedAt = rules.now;
  actions.push({
    type: 'say',
    text,
    ...(fileId && { fileId }),
    ...(menu && { menu }),
    ...(sources?.length && { sources }),
    ...(state.flow && { variables: textsOfVariables(state.flow.variables) }),
  });
}

export function notify({ actions }: Turn, text: string, menu?: Menu): void {
  if (text.trim()) actions.push({ type: 'notify', text, ...(menu && { menu }) });
}

export function route({ state, actions }: Turn, queueId: number | null, userId?: number): void {
  if (queueId === state.queueId && !userId) return;
  Object.assign(state, { queueId, hasAgent: Boolean(userId) });
  actions.push({ type: 'route', queueId, ...(userId && { userId }) });
}

/** Drops whatever the last stage had under way. However a flow ends, agents are left its answers. */
export function moveTo({ state, rules, actions }: Turn, stage: Stage): void {
  const answers =
    state.flow?.answers.map(({ label, text }) => `${label}${label.endsWith('?') ? '' : ':'} ${text}`) ?? [];
  if (answers.length > 0)
    actions.push({
      type: 'note',
      text: [wording.answers[rules.language], ...answers].join('\n').slice(0, LONGEST_NOTE),
    });
  state.flow = null;
  const isLeft = stage === 'people' && state.aiOutcome !== 'finished';
  if (isLeft || stage === 'closed' || stage === 'survey') state.aiOutcome = null;
  const idle = { optionId: null, menusSent: 0, owedSince: null, wakeAt: null, script: null, isAsking: false };
  Object.assign(state, { stage, ...idle, shown: null, responder: null, session: null, actedAt: rules.now });
  if (stage !== 'entering' && stage !== 'responder') state.unasked = [];
}

export function answerWhenQuiet({ state, rules: { now, quietTime } }: Turn): void {
  state.owedSince ??= now;
  state.wakeAt = Math.min(now + quietTime, state.owedSince + LONGEST_BURST * quietTime);
}
