// What a flow makes of the customer's messages.
import {
  FLOW_LIMITS,
  readFieldValue,
  replaceVariables,
  targetOf,
  variableKey,
  writeFieldValue,
  type FieldValue,
  type StepOf,
} from '@balcao/contracts';
import { DateTime } from 'luxon';
import { answerIn } from './answers.ts';
import { declines } from './answerTexts.ts';
import { asksForPerson, asksToTalk } from './asksForPerson.ts';
import { bare } from './choices.ts';
import type { Heard } from './events.ts';
import type { AnswerField, Said } from './flowRun.ts';
import {
  ask,
  awaitAnswer,
  choicesOf,
  goOn,
  placeOf,
  sayQuestion,
  type Asking,
  type FlowTurn,
} from './flowSteps.ts';
import { callPerson, handOverAtAnyHour } from './handOver.ts';
import { choiceAskedIn, choiceMentionedIn, isSmallTalk } from './sentences.ts';
import { answerWhenQuiet, say } from './turn.ts';
import { retryWording } from './wording.ts';

const MOST_SAID = 20;
/** Characters, as in "achei ótima, obrigada". */
const BESIDE_A_CHOICE = 20;
const LONGEST_SAID = 2000;
const LONGEST_LABEL = 100;
/** A customer who writes during a longer wait is not left to it. */
const LONGEST_SILENCE = 5 * 60_000;
/** A greeting this soon after a question crossed it on the way. */
const CROSSING = 60_000;

export function askUnlessKnown(turn: FlowTurn, step: Asking, field: AnswerField, known?: string): void {
  turn.run.field = field;
  const exit =
    step.type === 'question'
      ? 'next'
      : step.choices.find(({ title }) => variableKey(title) === variableKey(known ?? ''))?.id;
  if (!step.skipsIfKnown || known === undefined || !exit) return ask(turn, step);
  addAnswer(turn, field.label, known);
  goOn(turn, exit);
}

/** "Boa, mas veio quebrada" does not choose "Boa". */
function choiceFor(step: StepOf<'choice'>, text: string, isEarly = false) {
  const choices = choicesOf(step);
  const isPlain = !isEarly && !/\b(mas|porem|so que|but|pero)\b/.test(bare(text));
  return choiceAskedIn(choices, text) ?? (isPlain ? choiceMentionedIn(choices, text) : undefined);
}

const isRemark = ({ text, fileName }: Said) => fileName !== undefined || !text.trim() || !isSmallTalk(text);

export function hearInFlow(turn: FlowTurn, { text, fileName, isEarly }: Heard): void {
  const { run, rules } = turn;
  const step = run.waitsFor === 'answer' ? placeOf(turn)?.step : undefined;
  Object.assign(run, { heardAt: rules.now, isUnanswered: false, trail: [], trailAtWait: 0 });
  const choice = step?.type === 'choice' ? choiceFor(step, text, isEarly) : undefined;
  if (choice && step?.type === 'choice') {
    run.hasSaidMore ||=
      text.includes('?') || text.length > choice.title.length + BESIDE_A_CHOICE || run.said.some(isRemark);
    return takeAnswer(turn, step, choice.title, choice.id);
  }
  // At the start, the flow's own choices may yet lead there.
  if (run.waitsFor === 'quiet' ? asksForPerson(text) : asksToTalk(text)) return callPerson(turn);

  if (step || run.waitsFor === 'quiet') {
    run.said = [...run.said, { text: text.slice(0, LONGEST_SAID), fileName, isEarly }].slice(-MOST_SAID);
    return answerWhenQuiet(turn);
  }
  if (!isRemark({ text, fileName })) return;
  run.hasSaidMore = true;
  if ((run.until ?? 0) > rules.now + LONGEST_SILENCE) handOverAtAnyHour(turn);
}

/** Once the customer has stopped writing. */
export function readReply(turn: FlowTurn, step: Asking | StepOf<'waitForReply'>): void {
  const { run, state, rules } = turn;
  const { said } = run;
  if (step.type === 'question') {
    const value = answerIn(said, {
      type: step.expects,
      question: step.text,
      field: run.field,
      language: rules.language,
      today: DateTime.fromMillis(rules.now, { zone: rules.timeZone }),
    });
    run.hasSaidMore ||= said.some(({ text }) => text.includes('?') && !isSmallTalk(text));
    if (value !== undefined) return takeAnswer(turn, step, value, 'next');
  }

  // A wrong answer may be a complaint, and a long reply may be anything.
  run.hasSaidMore ||= said.some(({ text }) => text.includes('?') || text.length > BESIDE_A_CHOICE);
  const isGreeting = said.every(({ text }) => /\p{L}/u.test(text) && isSmallTalk(text));
  const hasCrossed = step.type !== 'waitForReply' && isGreeting && rules.now - state.actedAt < CROSSING;
  if (hasCrossed || said.every(({ isEarly }) => isEarly)) {
    run.said = [];
    return void Object.assign(state, { owedSince: null, wakeAt: run.until });
  }
  if (step.type === 'waitForReply') return goOn(turn, 'replied');
  const hasDeclined = said.some(({ text }) => declines(text));
  if (hasDeclined || (!isGreeting && ++run.tries >= FLOW_LIMITS.tries))
    return targetOf(step, 'invalid') ? goOn(turn, 'invalid') : callPerson(turn);
  askAgain(turn, step, isGreeting);
}

function askAgain(turn: FlowTurn, step: Asking, isGreeting: boolean): void {
  const expected = step.type === 'choice' ? 'choice' : step.expects;
  const hint =
    retryWording[
      expected === 'text' && turn.run.said.every(({ text }) => !text.trim()) ? 'writing' : expected
    ][turn.rules.language];
  if (isGreeting) sayQuestion(turn, step);
  else if (step.type === 'question' && step.retryText.trim()) say(turn, step.retryText);
  else if (step.type === 'question' && step.expects !== 'text') say(turn, hint);
  else sayQuestion(turn, step, hint);
  awaitAnswer(turn, step);
}

function takeAnswer(turn: FlowTurn, step: Asking, value: FieldValue, exit: string): void {
  const { run, state, rules, actions } = turn;
  const type = step.type === 'choice' ? 'text' : step.expects;
  const text = writeFieldValue({ type: type === 'file' ? 'text' : type }, value, rules.language);
  const stored = run.field && (run.field.type === type ? value : readFieldValue(run.field, text));
  if (run.field && stored !== undefined && stored !== null)
    actions.push({ type: 'save', key: run.field.key, value: stored, label: run.field.label, text });
  if (step.saveTo?.kind === 'variable') run.variables[step.saveTo.key] = { type, value, text };
  addAnswer(turn, run.field?.label ?? labelOf(step), text);
  run.repliesAtAnswer = state.replies;
  Object.assign(state, { owedSince: null, wakeAt: null });
  goOn(turn, exit);
}

/** What a question asks, without the greeting before it, its variables and its marks. */
function labelOf({ text }: Asking): string {
  const sentences = replaceVariables(text, () => '…')
    .replace(/[*_~]/g, '')
    .split(/(?<=[.!?])\s+|\n+/)
    .filter((sentence) => sentence.trim());
  const asked = sentences.findLast((sentence) => sentence.includes('?')) ?? sentences.at(-1) ?? '';
  return asked
    .trim()
    .replace(/[.:]+$/, '')
    .slice(0, LONGEST_LABEL);
}

function addAnswer({ run }: FlowTurn, label: string, text: string): void {
  const place = run.field?.key ?? `${run.stack.at(-1)?.versionId} ${run.stack.at(-1)?.stepId}`;
  run.answers = [...run.answers.filter((answer) => answer.place !== place), { place, label, text }];
}
