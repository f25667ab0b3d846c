import { systemOf, type Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { scheduleJobs } from '../../infra/jobs/index.ts';
import { now } from '../../infra/runtime/index.ts';
import type { Occasion, Rule, RuleRun } from './Rule.ts';
import { runRules } from './runRules.ts';

export type NewRun = Occasion & { ruleId: number } & Partial<
    Pick<RuleRun, 'variables' | 'callDigest' | 'callerDigest' | 'isOverLimit'>
  >;

/** Stores the runs, and a job for each contact and time. */
export async function startRuns({ companyId }: Actor, runs: NewRun[]): Promise<void> {
  if (runs.length === 0) return;
  const stored = await query<Pick<RuleRun, 'id' | 'contactId' | 'dueAt'>>(sql`
    INSERT INTO rule_runs (company_id, created_at, updated_at,
      rule_id, contact_id, ticket_id, message_id, deal_id, stage_id, charge_id, occurred_at, due_at, depth, variables, call_digest, caller_digest, is_over_limit)
    SELECT ${companyId}, ${now()}, ${now()}, * FROM json_to_recordset(${JSON.stringify(runs.map((run) => ({ isOverLimit: false, ...run })))}) AS added (
      "ruleId" bigint, "contactId" bigint, "ticketId" bigint, "messageId" bigint, "dealId" bigint, "stageId" bigint,
      "chargeId" bigint, "occurredAt" timestamptz, "dueAt" timestamptz, depth integer, variables jsonb, "callDigest" text,
      "callerDigest" text, "isOverLimit" boolean)
    RETURNING id, contact_id, due_at`);
  await scheduleRuns({ companyId }, stored);
}

export async function scheduleRuns(actor: Actor, runs: Pick<RuleRun, 'id' | 'contactId' | 'dueAt'>[]) {
  const at = now().getTime();
  const timeOf = ({ dueAt }: Pick<RuleRun, 'dueAt'>) => Math.max(dueAt.getTime(), at);
  const groups = [...Map.groupBy(runs, (run) => `${run.contactId} ${timeOf(run)}`).values()];
  const payloads = groups.map((own) => ({ runIds: own.map(({ id }) => id).toSorted((a, b) => a - b) }));
  await scheduleJobs(
    actor,
    runRules,
    payloads,
    groups.map(([first]) => new Date(first ? timeOf(first) : at)),
  );
}

/** Without those that the rule has already taken. */
export async function withoutTaken({ id }: Rule, occasions: Occasion[]): Promise<Occasion[]> {
  if (!id) return occasions;
  const fresh = await query<{ place: number }>(sql`
    SELECT place - 1 AS place FROM ROWS FROM (json_to_recordset(${JSON.stringify(occasions)})
      AS ("contactId" bigint, "messageId" bigint, "dealId" bigint, "occurredAt" timestamptz)) WITH ORDINALITY AS given (contact, message, deal, since, place)
    WHERE NOT EXISTS (
      SELECT FROM rule_runs WHERE contact_id = contact AND rule_id = ${id} AND occurred_at >= since AND outcome <> 'skipped'
        AND message_id IS NOT DISTINCT FROM message AND deal_id IS NOT DISTINCT FROM deal)
    ORDER BY place`);
  return fresh.flatMap(({ place }) => occasions[place] ?? []);
}

export const startRunsOf = async (rule: Rule, occasions: Occasion[]): Promise<void> =>
  startRuns(
    systemOf(rule),
    occasions.map((occasion) => ({ ...occasion, ruleId: rule.id })),
  );
