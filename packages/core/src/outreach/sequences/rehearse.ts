import { sequenceStops, writeTemplate, type SequenceStep, type SequenceTerms } from '@balcao/contracts';
import {
  presentRehearsal,
  readSendingPolicy,
  replay,
  Rule,
  ruleOf,
  type RehearsedOutcome,
  type Replayed,
} from '../../automation/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { HOUR, now, SECOND } from '../../infra/runtime/index.ts';
import { findOnAnyConnection, sequenceService } from './sequenceService.ts';
import { readStandings, type Standing } from './stops.ts';

/** One start of the sequence, and how far it has come. */
interface Walk {
  start: Replayed;
  /** Of its latest step, or of the one that it is still waiting for. */
  at: Date;
  isOver: boolean;
  outcomes: RehearsedOutcome[];
}

/** The rules that start it, on or off. Where none does, one that stands for the agents. */
async function startersOf(actor: UserActor, id?: number | null) {
  const starts = ({ actions }: Pick<Rule, 'actions'>) =>
    actions.some((each) => each.action === 'sequence.start' && each.input.sequenceId === id);
  const rules = (await Rule.findAll({ where: { companyId: actor.companyId }, order: ['id'] })).filter(starts);
  const trigger = { type: 'customerSilent', afterSeconds: HOUR / SECOND } as const;
  const standIn = () => ruleOf(actor, { trigger, actions: [{ action: 'sequence.stop', input: {} }] });
  return { ruleNames: rules.map(({ name }) => name), rules: rules.length > 0 ? rules : [await standIn()] };
}

const templateTextOf = async (actor: UserActor, { template }: SequenceStep) =>
  template && writeTemplate(await findOnAnyConnection(actor, template), template.values);

async function walkSteps(
  actor: UserActor,
  { steps, stopsOn = [...sequenceStops] }: SequenceTerms,
  walks: Walk[],
) {
  const policy = await readSendingPolicy(actor);
  for (const step of steps) {
    const going = walks.filter(({ isOver }) => !isOver);
    for (const walk of going)
      walk.at = policy.openingFrom(new Date(walk.at.getTime() + step.afterSeconds * SECOND));
    const spans = going.map(({ start, at }) => ({ ...start, since: start.at, until: at }));
    const standings = await readStandings(actor, stopsOn, spans);
    const asTemplate = await templateTextOf(actor, step);
    for (const [place, walk] of going.entries()) {
      const { stop, isWindowClosed } = standings[place] as Standing;
      const text = isWindowClosed ? asTemplate : step.text;
      const outcome = { contactId: walk.start.contactId, ticketId: walk.start.ticketId, at: walk.at };
      walk.isOver = stop !== null || walk.at > now();
      if (stop) walk.outcomes.push({ ...outcome, texts: null, reason: stop });
      else if (!walk.isOver)
        walk.outcomes.push({ ...outcome, texts: text ? [text] : null, reason: text ? null : 'windowClosed' });
    }
  }
}

/** Starting it again for somebody who is still in it changes nothing. */
async function withoutRepeats(
  actor: UserActor,
  { stopsOn = [...sequenceStops] }: SequenceTerms,
  walks: Walk[],
) {
  const kept: Walk[] = [];
  for (let left = walks; left.length > 0;) {
    const byContact = [...Map.groupBy(left, ({ start }) => start.contactId).values()] as [Walk, ...Walk[]][];
    kept.push(...byContact.map(([first]) => first));
    const pairs = byContact.flatMap(([first, ...later]) => later.map((walk) => ({ first, walk })));
    const spans = pairs.map(({ first, walk }) => ({
      ...first.start,
      since: first.start.at,
      until: walk.start.at,
    }));
    const standings = await readStandings(actor, stopsOn, spans);
    left = pairs
      .filter(({ first, walk }, place) => standings[place]?.stop ?? walk.start.at > first.at)
      .map(({ walk }) => walk);
  }
  return kept;
}

export async function rehearseSequence(
  actor: UserActor,
  { id, ...terms }: SequenceTerms & { id?: number | null },
) {
  if (id) await sequenceService.find(actor, id);
  const { rules, ruleNames } = await startersOf(actor, id);
  const replays = [];
  for (const rule of rules) replays.push(await replay(rule));
  const earliestFirst = (a: { at: Date }, b: { at: Date }) => a.at.getTime() - b.at.getTime();
  const walks = replays
    .flatMap(({ replayed }) => replayed.filter(({ actions }) => actions.length > 0))
    .toSorted(earliestFirst)
    .map((start): Walk => ({ start, at: start.at, isOver: false, outcomes: [] }));
  await walkSteps(actor, terms, walks);
  const outcomes = (await withoutRepeats(actor, terms, walks)).flatMap((walk) => walk.outcomes);
  return {
    ...(await presentRehearsal(actor, outcomes.toSorted(earliestFirst))),
    isPartial: replays.some(({ isPartial }) => isPartial),
    ruleNames,
  };
}
