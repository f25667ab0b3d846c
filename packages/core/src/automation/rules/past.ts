// What happened before a rule was on, for a rehearsal and for an admin who asks that it be included.
import { isTimed, REHEARSED_DAYS } from '@balcao/contracts';
import { systemOf } from '../../infra/access/index.ts';
import { allOf, query, sql } from '../../infra/database/index.ts';
import { EVENTS_KEPT_FOR } from '../../infra/events/index.ts';
import { DAY, fromNow, now, SECOND } from '../../infra/runtime/index.ts';
import { localTime, occasionsOn } from './dates.ts';
import { readFacts } from './decide.ts';
import {
  isHeededBy,
  nameInRules,
  occasionOf,
  ofContactAlone,
  readRuleEvents,
  type RuleEventRow,
} from './occasions.ts';
import type { Occasion, Rule } from './Rule.ts';
import { withoutTaken } from './startRuns.ts';

const MOST_REPLAYED = 10_000;

const lately = () => fromNow(-REHEARSED_DAYS * DAY);

async function occasionsBetween(rule: Rule, from: Date, until: Date) {
  const events = await readRuleEvents(
    systemOf(rule),
    sql`${nameInRules(sql`events`)} = ANY(${rule.eventNames}) AND occurred_at BETWEEN ${from} AND ${until}`,
    MOST_REPLAYED,
  );
  const occasions = events.filter((event) => isHeededBy(rule, event)).map((event) => occasionOf(rule, event));
  return { occasions, isPartial: events.length === MOST_REPLAYED || from < fromNow(-EVENTS_KEPT_FOR) };
}

/** Those that fell due in the rehearsed days, earliest first. */
export async function occasionsDueLately(rule: Rule): Promise<{ occasions: Occasion[]; isPartial: boolean }> {
  const { trigger } = rule;
  if (trigger.type !== 'date') {
    const earlier = (instant: Date) => new Date(instant.getTime() - trigger.afterSeconds * SECOND);
    return occasionsBetween(rule, earlier(lately()), earlier(now()));
  }
  const today = await localTime(systemOf(rule), now());
  let all: Occasion[] = [];
  for (let days = REHEARSED_DAYS; days >= 0; days--)
    all = all.concat(await occasionsOn(systemOf(rule), trigger, today.minus({ days })));
  const due = all.filter(({ dueAt }) => dueAt >= lately() && dueAt <= now());
  return { occasions: due.slice(-MOST_REPLAYED), isPartial: due.length > MOST_REPLAYED };
}

/** A deal may have been in its stage for longer than events are kept. */
async function dealsInStage(rule: Rule, stageId?: number | null): Promise<Occasion[]> {
  const deals = await query<RuleEventRow>(sql`
    SELECT id AS deal_id, contact_id, stage_id, stage_since AS occurred_at FROM deals
    WHERE company_id = ${rule.companyId} AND status = 'open' AND contact_id IS NOT NULL
      AND ${allOf(!!stageId && sql`stage_id = ${stageId}`)} ORDER BY stage_since DESC LIMIT ${MOST_REPLAYED}`);
  return deals.map((deal) => occasionOf(rule, { ...ofContactAlone, ...deal }));
}

async function candidatesOf(rule: Rule): Promise<Occasion[]> {
  const { trigger } = rule;
  if (trigger.type === 'inStage') return dealsInStage(rule, trigger.stageId);
  if (trigger.type !== 'date') return (await occasionsBetween(rule, lately(), now())).occasions;
  const today = await occasionsOn(systemOf(rule), trigger, await localTime(systemOf(rule), now()));
  return today.filter(({ dueAt }) => dueAt <= now());
}

/** Those whose wait has begun and who meet the rule as things stand. Any that is overdue is due now. */
export async function occasionsUnderWay(rule: Rule): Promise<Occasion[]> {
  if (!isTimed(rule.trigger)) return [];
  const at = now();
  const candidates = await withoutTaken(rule, await candidatesOf(rule));
  const facts = await readFacts(
    rule,
    candidates.map((occasion) => ({ ...occasion, at })),
  );
  return candidates
    .filter((_, place) => facts[place]?.lapse === null && facts[place].unmet === null)
    .map((occasion) => ({ ...occasion, dueAt: occasion.dueAt > at ? occasion.dueAt : at }));
}
