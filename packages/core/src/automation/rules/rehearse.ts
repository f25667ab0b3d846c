import { writesToCustomer, type RuleTerms } from '@balcao/contracts';
import { systemOf, type UserActor } from '../../infra/access/index.ts';
import { DAY, now } from '../../infra/runtime/index.ts';
import { readSendingPolicy } from './barriers.ts';
import type { Moment } from './conditions.ts';
import { readFacts, takesInitiative, verdictOf, type Facts, type Verdict } from './decide.ts';
import { occasionsDueLately, occasionsUnderWay } from './past.ts';
import { presentRehearsal } from './presentRehearsal.ts';
import { Rule } from './Rule.ts';
import { applyTerms, ruleService } from './ruleService.ts';

export type Replayed = Moment & Verdict & Pick<Facts, 'ticketId' | 'connectionId'>;

/** What would write on the rule's own initiative is judged again once sending hours begin, as it is live. */
async function judge(rule: Rule, due: Moment[]): Promise<[Moment, Facts][]> {
  const facts = await readFacts(rule, due);
  const judged = due.map((moment, place): [Moment, Facts] => [moment, facts[place] as Facts]);
  if (!takesInitiative(rule) || !rule.keepsHours) return judged;

  const policy = await readSendingPolicy(systemOf(rule));
  const waits = ([moment, found]: [Moment, Facts]) =>
    policy.openingFrom(moment.at) > moment.at &&
    verdictOf(rule, found, moment, [])?.actions.some(writesToCustomer);
  const { later = [], atOnce = [] } = Object.groupBy(judged, (each) => (waits(each) ? 'later' : 'atOnce'));
  const opened = later
    .map(([moment]) => ({ ...moment, at: policy.openingFrom(moment.at) }))
    .filter(({ at }) => at <= now());
  const again = await readFacts(rule, opened);
  return [...atOnce, ...opened.map((moment, place): [Moment, Facts] => [moment, again[place] as Facts])];
}

/** What the rule would have decided in the rehearsed days, earliest first. */
export async function replay(rule: Rule): Promise<{ replayed: Replayed[]; isPartial: boolean }> {
  const { occasions, isPartial } = await occasionsDueLately(rule);
  const judged = await judge(
    rule,
    occasions.map((occasion) => ({ ...occasion, at: occasion.dueAt })),
  );
  const fired = new Map<number, (Moment & Verdict)[]>();
  const replayed: Replayed[] = [];
  for (const [moment, facts] of judged.toSorted(([a], [b]) => a.at.getTime() - b.at.getTime())) {
    const { contactId, at } = moment;
    const firings = (fired.get(contactId) ?? []).filter((firing) => firing.at.getTime() > at.getTime() - DAY);
    const verdict = verdictOf(rule, facts, moment, firings);
    if (!verdict) continue;
    if (verdict.actions.length > 0) fired.set(contactId, [...firings, { ...moment, ...verdict }]);
    replayed.push({ ...moment, ...verdict, ticketId: facts.ticketId, connectionId: facts.connectionId });
  }
  return { replayed, isPartial };
}

/** A rule that is never stored. */
export async function ruleOf(actor: UserActor, terms: RuleTerms): Promise<Rule> {
  const rule = Rule.build({ companyId: actor.companyId });
  await applyTerms(actor, rule, terms);
  return rule;
}

export async function rehearseRule(actor: UserActor, { id, ...terms }: RuleTerms & { id?: number | null }) {
  const rule = await ruleOf(actor, terms);
  if (id) rule.id = (await ruleService.find(actor, id)).id;
  const { replayed, isPartial } = await replay(rule);
  const outcomes = replayed.map(({ actions, ...rest }) => ({
    ...rest,
    texts:
      actions.length > 0
        ? actions.flatMap((each) => (each.action === 'message.send' ? each.input.text : []))
        : null,
  }));
  return {
    ...(await presentRehearsal(actor, outcomes)),
    isPartial,
    pastCount: (await occasionsUnderWay(rule)).length,
  };
}
