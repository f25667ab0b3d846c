import { isTimed } from '@balcao/contracts';
import { Op } from 'sequelize';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, withBatchCache } from '../../infra/database/index.ts';
import type { StoredEvents } from '../../infra/events/index.ts';
import { defineJob, scheduleJob, takeJobs } from '../../infra/jobs/index.ts';
import { fromNow, SECOND } from '../../infra/runtime/index.ts';
import { firstUnmetOf, sourceOf } from './conditions.ts';
import { isHeededBy, nameInRules, occasionOf, readRuleEvents, type RuleEventRow } from './occasions.ts';
import { Rule } from './Rule.ts';
import { startRuns, type NewRun } from './startRuns.ts';

const JOBS_AT_A_TIME = 500;
/** Events times rules. A run costs much the same for one event as for many, so after one this large the next lets them gather. */
const BUSY = 20;
const GATHERING = SECOND / 2;

/** For `followEvents`. */
export const wakesRule = sql`EXISTS (
  SELECT FROM rules WHERE company_id = added.company_id AND on_since IS NOT NULL AND ${nameInRules(sql`added`)} = ANY(event_names))`;

/** By event and then by rule id, the place of the first condition that fails. */
type Misses = Map<RuleEventRow, Record<number, number>>;

/** Starts the runs that a company's new events call for. It locks no contact and no ticket, so it delays no message. */
export const applyRules = defineJob<StoredEvents>({
  kind: 'oneOff',
  name: 'applyRules',
  run: (actor, own) =>
    withBatchCache(async () => {
      const ids = [own, ...(await takeJobs(actor, applyRules, JOBS_AT_A_TIME))].flatMap(
        ({ eventIds }) => eventIds,
      );
      const events = await readRuleEvents(actor, sql`events.id = ANY(${ids})`);
      if (events.length === 0) return;
      const rules = await Rule.findAll({
        where: { ...actor, onSince: { [Op.ne]: null } },
        order: ['id'],
        raw: true,
      });
      const misses = await findMisses(actor, rules, events);
      const runs = events.flatMap((event) =>
        rules
          .filter((rule) => heeds(rule, event) && misses.get(event)?.[rule.id] === undefined)
          .map((rule) => ({ ...occasionOf(rule, event), ruleId: rule.id })),
      );
      await storeMisses(actor, misses);
      await dropSuperseded(rules, runs);
      await startRuns(actor, runs);
      if (events.length * rules.length >= BUSY)
        await scheduleJob(actor, applyRules, { eventIds: [] }, fromNow(GATHERING));
    }),
});

const heeds = (rule: Rule, event: RuleEventRow): boolean =>
  isHeededBy(rule, event) && event.occurredAt.getTime() >= Number(rule.onSince);

/** Most events meet no rule's conditions. Those of rules that fire at once are tried together, before any run is stored. */
async function findMisses(actor: Actor, rules: Rule[], events: RuleEventRow[]): Promise<Misses> {
  const misses: Misses = new Map();
  const atOnce = rules.filter(({ trigger, filter }) => !isTimed(trigger) && filter.all.length > 0);
  for (const alike of Map.groupBy(
    atOnce,
    (rule) => `${rule.eventNames.join()} ${rule.connectionId}`,
  ).values()) {
    const [first] = alike as [Rule];
    const heeded = events.filter((event) => isHeededBy(first, event));
    if (heeded.length === 0) continue;
    const moments = heeded.map((event) => ({ ...occasionOf(first, event), at: event.occurredAt }));
    const rows = await query<{ place: number; unmet: (number | null)[] }>(
      sql`SELECT place, ${await firstUnmetOf(actor, alike)} AS unmet FROM ${sourceOf(first, moments)}`,
    );
    for (const { place, unmet } of rows) {
      const event = heeded[place] as RuleEventRow;
      const failed = misses.get(event) ?? {};
      for (const [index, rule] of alike.entries()) {
        const part = unmet[index];
        if (typeof part === 'number' && heeds(rule, event))
          misses.set(event, Object.assign(failed, { [rule.id]: part }));
      }
    }
  }
  return misses;
}

async function storeMisses({ companyId }: Actor, misses: Misses): Promise<void> {
  const rows = [...misses].map(([{ contactId, ticketId, occurredAt, name }, unmet]) => ({
    contactId,
    ticketId,
    occurredAt,
    name,
    unmet,
  }));
  if (rows.length === 0) return;
  await query(sql`
    INSERT INTO rule_misses (company_id, contact_id, ticket_id, occurred_at, event_name, unmet)
    SELECT ${companyId}, * FROM json_to_recordset(${JSON.stringify(rows)}) AS added (
      "contactId" bigint, "ticketId" bigint, "occurredAt" timestamptz, name text, unmet jsonb)`);
}

/** An agent's next message restarts the silence, so the log shows one timer for a ticket. */
async function dropSuperseded(rules: Rule[], runs: NewRun[]): Promise<void> {
  const silences = new Set(
    rules.filter(({ trigger }) => trigger.type === 'customerSilent').map(({ id }) => id),
  );
  const restarted = runs.filter(({ ruleId }) => silences.has(ruleId));
  if (restarted.length === 0) return;
  await query(sql`
    DELETE FROM rule_runs WHERE id IN (
      SELECT id FROM rule_runs, json_to_recordset(${JSON.stringify(restarted)})
        AS newer ("ruleId" bigint, "contactId" bigint, "ticketId" bigint, "messageId" bigint)
      WHERE (contact_id, rule_id, ticket_id) = ("contactId", "ruleId", "ticketId") AND message_id < "messageId" AND outcome = 'waiting'
      FOR UPDATE OF rule_runs SKIP LOCKED)`);
}
