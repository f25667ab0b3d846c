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
  state: 'going' | 'waiting' | 'stopped';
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
    const going = walks.filter(({ state }) => state === 'going');
    for (const walk of going)
      walk.at = policy.openingFrom(new Date(walk.at.getTime() + step.afterSeconds * SECOND));
    const spans = going.map(({ start, at }) => ({ ...start, since: start.at, until: at }));
    const standings = await readStandings(actor, stopsOn, spans);
    const asTemplate = await templateTextOf(actor, step);
    for (const [place, walk] of going.entries()) {
      const { stop, isWindowClosed } = standings[place] as Standing;
      const text = isWindowClosed ? asTemplate : step.text;
      const outcome = { contactId: walk.start.contactId, ticketId: walk.start.ticketId, at: walk.at };
      walk.state = stop ? 'stopped' : walk.at > now() ? 'waiting' : 'going';
      if (stop) walk.outcomes.push({ ...outcome, texts: null, reason: stop });
      else if (walk.state === 'going')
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
  const byContact = [...Map.groupBy(walks, ({ start }) => start.contactId).values()] as [Walk, ...Walk[]][];
  const kept = byContact.map(([first]) => first);
  let lines = byContact.map(([current, ...later]) => ({ current, later }));
  while ((lines = lines.filter(({ later }) => later.length > 0)).length > 0) {
    const pairs = lines.map((line) => ({ line, next: line.later.shift() as Walk }));
    const spans = pairs.map(({ line: { current }, next }) => ({
      ...current.start,
      since: current.start.at,
      until: next.start.at,
    }));
    const standings = await readStandings(actor, stopsOn, spans);
    for (const [place, { line, next }] of pairs.entries()) {
      if (!standings[place]?.stop && next.start.at <= line.current.at) continue;
      line.current = next;
      kept.push(next);
    }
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
    .map((start): Walk => ({ start, at: start.at, state: 'going', outcomes: [] }));
  await walkSteps(actor, terms, walks);
  const kept = await withoutRepeats(actor, terms, walks);
  const outcomes = kept.flatMap((walk) => walk.outcomes);
  return {
    ...(await presentRehearsal(actor, outcomes.toSorted(earliestFirst))),
    isPartial: replays.some(({ isPartial }) => isPartial),
    stillIn: kept.filter(({ state }) => state === 'waiting').length,
    ruleNames,
  };
}
