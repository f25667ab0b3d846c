import { keepAiOutcome } from './aiOutcome.ts';
import type { BotAnswer } from './events.ts';
import { giveUp, handOver } from './handOver.ts';
import type { ResponderRef } from './rules.ts';
import { answerWhenQuiet, moveTo, notify, say, type Turn } from './turn.ts';

export const MOST_REPLIES_AN_ANSWER = 30;
const LONGEST_DELAY = 5 * 60_000;

/** It is handed each message at once, and answers through the sending API if it likes. */
export const onlyListens = ({ kind }: ResponderRef): boolean => kind === 'n8n' || kind === 'webhook';

export function startResponder(turn: Turn, responder: ResponderRef, speaksFirst: boolean): void {
  moveTo(turn, 'responder');
  turn.state.responder = responder;
  if (turn.state.unasked.length > 0) askSoon(turn);
  else if ((speaksFirst || responder.kind === 'billCopy') && !onlyListens(responder)) ask(turn);
}

/** One question at a time: what is written meanwhile waits for the answer. */
export function askSoon(turn: Turn): void {
  const { responder, isAsking, script } = turn.state;
  if (!responder || isAsking || script) return;
  if (onlyListens(responder)) ask(turn);
  else answerWhenQuiet(turn);
}

export function ask({ state, actions, rules }: Turn): void {
  if (!state.responder || state.isAsking) return;
  actions.push({ type: 'ask', responder: state.responder, turn: ++state.turn, messageIds: state.unasked });
  Object.assign(state, { isAsking: true, unasked: [], owedSince: null, wakeAt: null, actedAt: rules.now });
}

export function takeAnswer(turn: Turn, number: number, answer: BotAnswer): void {
  const { state } = turn;
  const { replies, session, ending } = answer;
  if (!state.isAsking || number !== state.turn) return;
  state.isAsking = false;
  if (session !== undefined) state.session = session;
  if (state.responder?.kind === 'prompt') keepAiOutcome(turn, state.responder.id, answer);
  actOn(turn, answer);
  state.script = { replies: replies.slice(0, MOST_REPLIES_AN_ANSWER), ending };
  playScript(turn);
}

export function actOn({ actions }: Turn, answer: BotAnswer): void {
  if (answer.actions?.length) actions.push({ type: 'act', actions: answer.actions });
  if (answer.note) actions.push({ type: 'note', text: answer.note });
}

/** Says the replies up to one that must wait. They wait here, not in the outbox, so that an agent can cut them off. */
export function playScript(turn: Turn): void {
  const { state, rules, actions } = turn;
  const { replies = [], ending } = state.script ?? {};
  for (const [index, { delay = 0, ...reply }] of replies.entries()) {
    if (delay > 0) {
      state.script = { replies: [reply, ...replies.slice(index + 1)], ending };
      state.wakeAt = rules.now + Math.min(delay, LONGEST_DELAY);
      return void actions.push({ type: 'showTyping' });
    }
    say(turn, reply.text, reply);
  }
  state.script = null;
  if (ending) end(turn, ending);
  else if (state.unasked.length > 0) ask(turn);
}

function end(turn: Turn, ending: NonNullable<BotAnswer['ending']>): void {
  const { state, rules, actions } = turn;
  if ('failure' in ending) return giveUp(turn, ending.failure);
  if ('handOver' in ending) {
    const { queueId = state.responder?.queueId, userId } = ending.handOver;
    return handOver(turn, queueId, userId);
  }
  // Closing would bury what the customer has written since.
  if (state.unasked.length > 0) return handOver(turn);
  notify(turn, rules.completion);
  moveTo(turn, 'closed');
  actions.push({ type: 'close' });
}
