// What a flow makes of everything but the customer's messages.
import { targetOf, type StepOf, type StoredFailure } from '@balcao/contracts';
import type { BotAnswer } from './events.ts';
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
import { giveUp, handOver } from './handOver.ts';
import { moveTo } from './turn.ts';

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
      return moveTo(turn, 'closed');
  }
}

export function takeActed(turn: FlowTurn, failure?: StoredFailure): void {
  if (turn.run.waitsFor !== 'action') return;
  turn.state.wakeAt = null;
  if (failure) giveUp(turn, failure);
  else goOn(turn, 'next');
}

export function takeResponse(turn: FlowTurn, number: number, { session, ending }: BotAnswer): void {
  const { run, state } = turn;
  if (!state.isAsking || number !== state.turn) return;
  Object.assign(state, { isAsking: false, session: null });
  const step = placeOf(turn)?.step;
  // What an earlier request put there must not pass for this one's answer.
  for (const { key } of step?.type === 'request' ? step.mappings : []) delete run.variables[key];
  Object.assign(run.variables, session as FlowVariables | undefined);
  if (!ending || !('failure' in ending)) goOn(turn, 'next');
  else if (step && targetOf(step, 'failed')) goOn(turn, 'failed');
  else giveUp(turn, ending.failure);
}

/** Whatever else the customer wrote with it is for people to read. */
export const stopForOptOut = (turn: FlowTurn, hasWritten: boolean): void =>
  turn.run.isUnanswered && !hasWritten ? close(turn) : handOver(turn);
