// What a flow makes of everything but the customer's messages.
import {
  FLOW_LIMITS,
  isAiStep,
  targetOf,
  type AiStep,
  type StepOf,
  type StoredFailure,
} from '@balcao/contracts';
import { keepAiOutcome } from './aiOutcome.ts';
import { followClosing } from './closing.ts';
import type { BotAnswer } from './events.ts';
import { askAi, type AiStepAnswer, type AiStepQuestion } from './flowAi.ts';
import { askUnlessKnown, readReply } from './flowQuestions.ts';
import type { FlowVariables, Found } from './flowRun.ts';
import {
  close,
  enterFlow,
  finish,
  goOn,
  leaveStep,
  lookUp,
  placeOf,
  waitFor,
  type FlowTurn,
} from './flowSteps.ts';
import { giveUp, handOver, handOverAtAnyHour } from './handOver.ts';
import { actOn } from './responder.ts';
import { say } from './turn.ts';

const LONGEST_ACTION_SECONDS = 120;

export function wakeFlow(turn: FlowTurn): void {
  const { run, state } = turn;
  state.owedSince = null;
  if (run.waitsFor === 'quiet') return lookUp(turn, { kind: 'flow', flowId: run.flowId });
  if (run.waitsFor === 'action')
    return takeActed(turn, { code: 'ERR_BOT_TOO_SLOW', values: { seconds: LONGEST_ACTION_SECONDS } });
  const step = placeOf(turn)?.step;
  if (!step) return finish(turn);
  if (step.type === 'wait') return goOn(turn, 'next');
  if (step.type !== 'choice' && step.type !== 'question' && step.type !== 'waitForReply') return;
  if (run.said.length > 0) readReply(turn, step);
  // The flow that called this one would otherwise go on as if it had its answer.
  else if (step.type === 'waitForReply' || targetOf(step, 'timeout')) goOn(turn, 'timeout');
  else finish(turn);
}

function branchAt({ branches }: StepOf<'split'>, draw: number): string {
  let left = draw * branches.reduce((sum, { weight }) => sum + weight, 0);
  return branches.find(({ weight }) => (left -= weight) < 0)?.id ?? '';
}

export function takeFound(turn: FlowTurn, found: Found): void {
  const { run, state, rules } = turn;
  if (run.waitsFor !== 'lookUp') return;
  const step = placeOf(turn)?.step;
  switch (found.kind) {
    case 'failure':
      return giveUp(turn, found.failure);
    case 'flow': {
      const version = rules.flowVersions.find(({ id }) => id === found.versionId);
      return version ? enterFlow(turn, version) : finish(turn);
    }
    case 'field':
      return step?.type === 'choice' || step?.type === 'question'
        ? askUnlessKnown(turn, step, found.field, found.known)
        : undefined;
    case 'condition':
      return goOn(turn, found.holds ? 'yes' : 'no');
    case 'hours':
      return goOn(turn, found.holds ? 'open' : 'closed');
    case 'chance':
      return step?.type === 'split' ? goOn(turn, branchAt(step, found.draw)) : undefined;
    case 'action':
      run.isAttended = state.hasAgent;
      if (found.outcome === 'pending') return waitFor(turn, 'action', LONGEST_ACTION_SECONDS);
      if (found.outcome === 'done') return goOn(turn, 'next');
      leaveStep(turn, 'next');
      return followClosing(turn, { type: 'closed', by: 'system', wasAttended: run.isAttended });
  }
}

export function takeActed(turn: FlowTurn, failure?: StoredFailure): void {
  if (turn.run.waitsFor !== 'action') return;
  turn.state.wakeAt = null;
  if (failure) giveUp(turn, failure);
  else goOn(turn, 'next');
}

export function takeResponse(turn: FlowTurn, number: number, answer: BotAnswer): void {
  const { run, state } = turn;
  const { session, ending } = answer;
  if (!state.isAsking || number !== state.turn) return;
  const { version, step } = placeOf(turn) ?? {};
  const asked = state.session;
  Object.assign(state, { isAsking: false, session: null });
  if (version && step && isAiStep(step)) {
    // No later step would read what the customer wrote while the AI was thinking.
    const hasMissedSome = (asked as AiStepQuestion).lastMessageId !== state.latest.messageIds.at(-1);
    if (hasMissedSome && !ending && ++run.tries < FLOW_LIMITS.tries) return askAi(turn, version, step);
    return takeAiAnswer(turn, step, answer, hasMissedSome);
  }
  // What an earlier request put there must not pass for this one's answer.
  for (const { key } of step?.type === 'request' ? step.mappings : []) delete run.variables[key];
  Object.assign(run.variables, session as FlowVariables | undefined);
  if (!ending || !('failure' in ending)) goOn(turn, 'next');
  else fail(turn, ending.failure);
}

function takeAiAnswer(turn: FlowTurn, step: AiStep, answer: BotAnswer, hasMissedSome: boolean): void {
  const { run } = turn;
  const { replies, session, ending } = answer;
  for (const { kind, key } of step.type === 'aiExtract' ? step.targets : [])
    if (kind === 'variable') delete run.variables[key];
  if (step.type === 'aiAnswer') keepAiOutcome(turn, step.promptId ?? 0, answer);
  if (ending && 'failure' in ending) return fail(turn, ending.failure);

  actOn(turn, answer);
  for (const reply of replies) say(turn, reply.text, reply);
  if (ending && 'handOver' in ending) {
    if (answer.unanswered) leaveStep(turn, 'unknown');
    // The prompt may serve other queues' flows too.
    const isPlaced = turn.state.queueId !== null || turn.state.hasAgent;
    return handOverAtAnyHour(turn, isPlaced ? undefined : ending.handOver.queueId);
  }
  const { exit, variables } = session as AiStepAnswer;
  Object.assign(run.variables, variables);
  if (replies.length > 0) run.hasSaidMore = hasMissedSome;
  // A customer who was only read is still owed a word, should the flow end here.
  else if (turn.state.latest.replies === turn.state.replies && !run.isUnanswered)
    run.repliesAtAnswer = turn.state.replies;
  goOn(turn, exit);
}

function fail(turn: FlowTurn, failure: StoredFailure): void {
  const step = placeOf(turn)?.step;
  if (step && targetOf(step, 'failed')) goOn(turn, 'failed');
  else giveUp(turn, failure);
}

/** Whatever else the customer wrote with it is for people to read. */
export const stopForOptOut = (turn: FlowTurn, hasWritten: boolean): void =>
  turn.run.isUnanswered && !hasWritten ? close(turn) : handOver(turn);
