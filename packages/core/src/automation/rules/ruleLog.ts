import { LOG_DAYS, LOG_PAGE_SIZE, type RuleLogQuery } from '@balcao/contracts';
import type { Contact, ContactMerge } from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { allOf, query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import { partOf } from './conditions.ts';
import type { RuleRun } from './Rule.ts';
import { ruleService } from './ruleService.ts';
import { nameContacts } from './whom.ts';

const PRUNED_AT_A_TIME = 50_000;

type Row = Pick<RuleRun, 'contactId' | 'ticketId' | 'outcome' | 'reason' | 'unmet' | 'failure'> & {
  at: Date;
  /** Of a miss: the place of the condition, while the filter is as it was. */
  part: number | null;
};

/** Without an `outcome`, all that has been decided. */
export async function readRuleLog(reader: UserActor, id: number, { outcome, pageNumber }: RuleLogQuery) {
  const rule = await ruleService.find(reader, id);
  const reach = pageNumber * LOG_PAGE_SIZE + 1;
  const isWanted =
    outcome === 'waiting' || !outcome
      ? sql`(decided_at IS NULL) = ${Boolean(outcome)}`
      : sql`outcome = ${outcome}`;
  const rows = await query<Row>(sql`
    (SELECT coalesce(decided_at, due_at) AS at, id, contact_id, ticket_id, outcome, reason, unmet, failure, NULL::int AS part
      FROM rule_runs WHERE rule_id = ${id} AND ${isWanted} ORDER BY 1 DESC, id DESC LIMIT ${reach})
    UNION ALL
    (SELECT occurred_at, id, contact_id, ticket_id, 'skipped', 'unmet', NULL, NULL,
        CASE WHEN occurred_at >= ${rule.filterSince} THEN (unmet ->> ${String(id)})::int END
      FROM rule_misses WHERE ${allOf(
        sql`company_id = ${rule.companyId} AND event_name = ${rule.eventNames[0]} AND occurred_at >= ${rule.createdAt}`,
        sql`unmet ? ${String(id)} AND ${(outcome ?? 'skipped') === 'skipped'}`,
      )} ORDER BY 1 DESC, id DESC LIMIT ${reach})
    ORDER BY at DESC, id DESC LIMIT ${LOG_PAGE_SIZE + 1} OFFSET ${(pageNumber - 1) * LOG_PAGE_SIZE}`);
  const page = rows
    .slice(0, LOG_PAGE_SIZE)
    .map((row) => (row.part === null ? row : { ...row, unmet: partOf(rule, row.part) }));
  return { entries: await nameContacts(reader, page), hasMore: rows.length > LOG_PAGE_SIZE };
}

export const pruneRuleLogs = defineJob({
  kind: 'recurring',
  name: 'pruneRuleLogs',
  every: 5 * MINUTE,
  async run() {
    const before = fromNow(-LOG_DAYS * DAY);
    await query(sql`
      DELETE FROM rule_runs WHERE id = ANY(ARRAY(SELECT id FROM rule_runs WHERE decided_at < ${before} LIMIT ${PRUNED_AT_A_TIME}))`);
    await query(sql`
      DELETE FROM rule_misses WHERE id = ANY(ARRAY(SELECT id FROM rule_misses WHERE occurred_at < ${before} LIMIT ${PRUNED_AT_A_TIME}))`);
  },
});

/** No turn will come on a connection that is being deleted. */
export async function dropRunsQueuedOn({ id }: { id: number }): Promise<void> {
  await query(sql`
    UPDATE rule_runs SET outcome = 'skipped', reason = 'gone', decided_at = ${now()}, is_held = false
    WHERE connection_id = ${id} AND outcome = 'queued'`);
}

export async function mergeRuleLogsOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(sql`UPDATE rule_runs SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
  await query(sql`UPDATE rule_misses SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
}

export async function exportRuleRunsOf({
  contact,
  sections,
}: {
  contact: Contact;
  sections: Record<string, unknown>;
}) {
  const runs = await query(sql`
    SELECT name AS rule, coalesce(decided_at, due_at) AS at, outcome, reason, variables FROM rule_runs JOIN rules ON rules.id = rule_id
    WHERE contact_id = ${contact.id} ORDER BY 2, rule_runs.id`);
  if (runs.length > 0) sections.rules = runs;
}
