import type { FlowStart } from '@balcao/contracts';
import { bare } from './choices.ts';
import type { Heard } from './events.ts';
import type { FlowRun } from './flowRun.ts';
import { lookUp } from './flowSteps.ts';
import { isSlipOf } from './sentences.ts';
import { MOST_REPLIES } from './state.ts';
import { answerWhenQuiet, moveTo, STILL_THERE, type Turn } from './turn.ts';

/** Past this, a message is more than a keyword. */
export const LONGEST_KEYWORD = 50;

type Manner = Partial<Pick<FlowRun, 'heardAt' | 'isUnanswered' | 'isUnderMenu'>> & {
  waitsForQuiet?: boolean;
};

export function startFlow(
  turn: Turn,
  flowId: number,
  { waitsForQuiet = false, ...manner }: Manner = {},
): void {
  const { state, rules } = turn;
  moveTo(turn, 'flow');
  const run: FlowRun = {
    flowId,
    stack: [],
    waitsFor: 'quiet',
    until: null,
    startedAt: rules.now,
    heardAt: rules.now,
    isAttended: state.hasAgent,
    isUnanswered: false,
    isUnderMenu: false,
    hasSaidMore: false,
    field: null,
    said: [],
    tries: 0,
    repliesAtAnswer: null,
    variables: {},
    answers: [],
    trail: [],
    trailAtWait: 0,
    ...manner,
  };
  state.flow = run;
  if (waitsForQuiet) answerWhenQuiet(turn);
  else lookUp({ ...turn, run }, { kind: 'flow', flowId });
}

const flowWith = ({ rules }: Turn, matches: (start: FlowStart) => boolean) =>
  rules.flowStarts.find(matches)?.flowId;

export const flowOfQueue = (turn: Turn): number | undefined =>
  flowWith(turn, (start) => start.kind === 'queue' && start.queueId === turn.state.queueId);

/** For a new conversation that names no other. */
export function flowOfConnection(turn: Turn): number | undefined {
  if (turn.state.isReturning) return undefined;
  return (
    flowWith(turn, ({ kind }) => kind === 'connection') ??
    (turn.rules.responder ? undefined : flowOfQueue(turn))
  );
}

function hasKeyword(words: string[], text: string, isOpening: boolean): boolean {
  if (!isOpening && text.length > LONGEST_KEYWORD) return false;
  const given = bare(text);
  return words
    .map(bare)
    .some(
      (word) =>
        word &&
        (given === word || isSlipOf(word, given) || (isOpening && ` ${given} `.includes(` ${word} `))),
    );
}

/** The flow that a message calls for, by where it came from or by what it says. It interrupts no person. */
export function flowCalledBy(
  turn: Turn,
  { text, ad, trackedLink, campaign, afterComment }: Heard,
): number | undefined {
  const { state, rules } = turn;
  const isPeoples = state.hasAgent || rules.now - state.personSpokeAt < STILL_THERE;
  if (isPeoples || state.replies >= MOST_REPLIES) return undefined;
  const isOpening = state.stage === 'start' || state.flow?.waitsFor === 'quiet';
  const isThisAd = (wanted: string) =>
    wanted.trim() === ad?.id || (bare(wanted) !== '' && bare(ad?.title ?? '').includes(bare(wanted)));
  return (
    flowWith(turn, (start) => start.kind === 'campaign' && start.campaignId === campaign?.id) ??
    flowWith(turn, (start) => start.kind === 'link' && start.trackedLinkId === trackedLink?.id) ??
    flowWith(
      turn,
      (start) => start.kind === 'keyword' && !!afterComment && hasKeyword(start.words, afterComment, true),
    ) ??
    flowWith(turn, (start) => start.kind === 'ad' && isThisAd(start.ad)) ??
    flowWith(turn, (start) => start.kind === 'ad' && ad !== undefined && !start.ad.trim()) ??
    // Within a flow, it may be an answer.
    (state.flow && !isOpening
      ? undefined
      : flowWith(turn, (start) => start.kind === 'keyword' && hasKeyword(start.words, text, isOpening)))
  );
}
