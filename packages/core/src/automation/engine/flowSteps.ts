// Takes a customer from step to step, up to one that must wait.
import {
  FLOW_LIMITS,
  flowVariablesOf,
  targetOf,
  type FlowStep,
  type StepOf,
  type StoredFailure,
} from '@balcao/contracts';
import { askAi } from './flowAi.ts';
import { textsOfVariables, type FlowRun, type FlowVersion, type LookUp } from './flowRun.ts';
import { giveUp, handOver, handOverAtAnyHour } from './handOver.ts';
import { MOST_REPLIES } from './state.ts';
import { moveTo, paragraphs, say, STILL_THERE, type Turn } from './turn.ts';
import { wording } from './wording.ts';

const MOST_STEPS_UNANSWERED = 1000;

export type FlowTurn = Turn & { run: FlowRun };
export type Asking = StepOf<'choice' | 'question'>;

const stepIn = (version: FlowVersion | undefined, id: string | null | undefined) =>
  version?.graph.steps.find((step) => step.id === id);

/** Nothing before the first step, or if the simulator's draft has lost it. */
export function placeOf({ run, rules }: FlowTurn): { version: FlowVersion; step: FlowStep } | undefined {
  const place = run.stack.at(-1);
  const version = rules.flowVersions.find(({ id }) => id === place?.versionId);
  const step = stepIn(version, place?.stepId);
  return version && step && { version, step };
}

export function lookUp({ run, actions }: FlowTurn, about: LookUp): void {
  run.waitsFor = 'lookUp';
  actions.push({ type: 'lookUp', about });
}

export function waitFor(turn: FlowTurn, what: FlowRun['waitsFor'], seconds: number | null): void {
  const { run, state, rules } = turn;
  const until = seconds === null ? null : rules.now + seconds * 1000;
  Object.assign(run, { waitsFor: what, until, said: [], trailAtWait: run.trail.length });
  Object.assign(state, { wakeAt: until, owedSince: null, actedAt: rules.now });
}

export const choicesOf = ({ choices }: StepOf<'choice'>) =>
  choices.map((choice, index) => ({ ...choice, option: String(index + 1) }));

export function sayQuestion(turn: FlowTurn, step: Asking, remark?: string): void {
  const menu =
    step.type === 'choice' ? [choicesOf(step).map(({ option, title }) => ({ option, title }))] : undefined;
  say(turn, paragraphs(remark, step.text), { menu });
}

export function awaitAnswer(turn: FlowTurn, { timeoutSeconds }: Asking): void {
  // A ticket that was reopened for the flow must not stay so for ever.
  waitFor(turn, 'answer', timeoutSeconds ?? (turn.run.isUnanswered ? FLOW_LIMITS.waitSeconds : null));
}

export function ask(turn: FlowTurn, step: Asking): void {
  sayQuestion(turn, step);
  awaitAnswer(turn, step);
}

export function enterFlow(turn: FlowTurn, version: FlowVersion): void {
  const first = stepIn(version, version.graph.firstStepId);
  if (first) enter(turn, version, first);
  else goOn(turn, 'next');
}

/** Leaves the present step by an exit. */
export function goOn(turn: FlowTurn, exit: string): void {
  const place = placeOf(turn);
  if (!place) return finish(turn);
  const { version, step } = place;
  leaveStep(turn, exit);
  const next = stepIn(version, targetOf(step, exit));
  if (next) enter(turn, version, next);
  else goOn(turn, 'next');
}

export function leaveStep(turn: FlowTurn, exit: string): void {
  const place = placeOf(turn);
  if (place) turn.actions.push({ type: 'step', flowId: place.version.flowId, stepId: place.step.id, exit });
  turn.run.stack.pop();
}

export function close(turn: Turn): void {
  moveTo(turn, 'closed');
  turn.actions.push({ type: 'close' });
}

export function finish(turn: FlowTurn): void {
  if (turn.state.aiOutcome === 'answered') turn.state.aiOutcome = 'finished';
  if (turn.run.isUnanswered) close(turn);
  else leaveToPeople(turn);
}

/** Somebody who has long been silent needs no word of the opening hours. */
function leaveToPeople(turn: FlowTurn, queueId?: number | null, userId?: number): void {
  const isWaiting = turn.rules.now - turn.run.heardAt < STILL_THERE;
  // An answer is never met with silence.
  if (turn.run.repliesAtAnswer === turn.state.replies && !turn.state.hasAgent)
    say(turn, wording.handingOver[turn.rules.language]);
  (isWaiting ? handOverAtAnyHour : handOver)(turn, queueId, userId);
}

function limitReachedAt({ run, state }: FlowTurn, path: string): StoredFailure | undefined {
  const { trail, trailAtWait, stack } = run;
  if (state.replies >= MOST_REPLIES)
    return { code: 'ERR_BOT_TALKED_TOO_LONG', values: { limit: MOST_REPLIES } };
  const isCircling =
    trail.includes(path, trailAtWait) ||
    trail.filter((each) => each === path).length >= FLOW_LIMITS.visits ||
    trail.length >= MOST_STEPS_UNANSWERED ||
    stack.length >= FLOW_LIMITS.depth ||
    stack.some((place) => path.endsWith(`/${place.versionId} ${place.stepId}`));
  return isCircling ? { code: 'ERR_FLOW_CIRCLED' } : undefined;
}

function enter(turn: FlowTurn, version: FlowVersion, step: FlowStep): void {
  const { run } = turn;
  const place = { versionId: version.id, stepId: step.id };
  const path = [...run.stack, place].map(({ versionId, stepId }) => `/${versionId} ${stepId}`).join('');
  const limit = limitReachedAt(turn, path);
  if (limit) return giveUp(turn, limit);
  run.stack.push(place);
  run.trail.push(path);
  Object.assign(run, { field: null, tries: 0 });
  turn.actions.push({ type: 'step', flowId: version.flowId, stepId: step.id });
  take(turn, version, step);
}

function take(turn: FlowTurn, version: FlowVersion, step: FlowStep): void {
  const { run, state, actions } = turn;
  switch (step.type) {
    case 'message':
      sayMessage(turn, step);
      return goOn(turn, 'next');
    case 'choice':
    case 'question':
      return step.saveTo?.kind === 'field'
        ? lookUp(turn, { kind: 'field', key: step.saveTo.key })
        : ask(turn, step);
    case 'condition':
      return lookUp(turn, {
        kind: 'condition',
        filter: step.filter,
        variables: run.variables,
        variableKeys: [...flowVariablesOf(version.graph).keys()],
      });
    case 'hours':
      return lookUp(turn, { kind: 'hours', queueId: step.queueId });
    case 'split':
      return lookUp(turn, { kind: 'chance' });
    case 'wait':
      if (step.seconds <= 60) actions.push({ type: 'showTyping' });
      return waitFor(turn, 'time', step.seconds);
    case 'waitForReply':
      return waitFor(turn, 'answer', step.seconds);
    case 'request':
      waitFor(turn, 'response', null);
      Object.assign(state, { isAsking: true, session: { step, variables: run.variables } });
      return void actions.push({
        type: 'ask',
        responder: { kind: 'request', id: version.flowId, queueId: null },
        turn: ++state.turn,
        messageIds: [],
      });
    case 'aiAnswer':
    case 'aiClassify':
    case 'aiExtract':
      waitFor(turn, 'response', null);
      return askAi(turn, version, step);
    case 'flow':
      // With nothing to come back to, flows may lead to each other without end.
      if (!stepIn(version, targetOf(step, 'next'))) leaveStep(turn, 'next');
      return lookUp(turn, { kind: 'flow', flowId: step.flowId ?? 0 });
    case 'action': {
      // Closing would bury what the customer has written beside their answers.
      if (step.action === 'ticket.resolve' && run.hasSaidMore) return handOverAtAnyHour(turn);
      const { action, input } = step;
      const variables = textsOfVariables(run.variables);
      return lookUp(turn, { kind: 'action', flowId: version.flowId, action, input, variables });
    }
    case 'handOver':
      say(turn, step.text);
      leaveStep(turn, 'next');
      return leaveToPeople(turn, step.queueId, step.userId ?? undefined);
  }
}

/** The text goes first and alone, since an audio takes no caption. */
function sayMessage(turn: FlowTurn, { text, files }: StepOf<'message'>): void {
  say(turn, text);
  for (const { id } of files) say(turn, '', { fileId: id ?? undefined });
}
