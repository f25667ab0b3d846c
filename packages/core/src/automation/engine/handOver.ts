import type { StoredFailure } from '@balcao/contracts';
import type { AiOutcome } from './events.ts';
import { waitsForOpening } from './opening.ts';
import { moveTo, notify, route, say, type Turn } from './turn.ts';
import { personComing, wording } from './wording.ts';

/** Always to people, never to the next queue's bot, so that two bots cannot pass a customer back and forth. */
export function handOver(turn: Turn, queueId?: number | null, userId?: number): void {
  const { state, rules, actions } = turn;
  if (state.aiOutcome && state.aiOutcome !== 'finished')
    actions.push({ type: 'aiHandedOver', after: state.aiOutcome });
  moveTo(turn, 'people');
  if (state.hasAgent && !queueId && !userId) return;
  route(turn, queueId ?? state.queueId ?? rules.fallbackQueueId, userId);
  // A queue that somebody named is given some time first.
  if (!queueId) actions.push({ type: 'moveToStaffedQueue' });
}

/** For a bot that has talked whatever the hour: only now does it matter that nobody is there. */
export function handOverAtAnyHour(turn: Turn, queueId?: number | null, userId?: number): void {
  handOver(turn, queueId, userId);
  waitsForOpening(turn, { tell: true });
}

export function callPerson(turn: Turn): void {
  turn.state.wantsPerson = true;
  say(turn, wording.handingOver[turn.rules.language]);
  handOverAtAnyHour(turn);
}

export function giveUp(turn: Turn, failure: StoredFailure): void {
  const { flow, responder } = turn.state;
  turn.actions.push({ type: 'explain', failure, ...(flow && { flowId: flow.flowId }) });
  turn.state.aiOutcome &&= failure.code as AiOutcome;
  // Somebody who asked for nothing is owed no apology.
  if (!flow?.isUnanswered && !flow?.isAttended) notify(turn, personComing[turn.rules.language]);
  handOver(turn, responder?.queueId);
}
