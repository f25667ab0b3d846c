import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import type { RuleRun } from './Rule.ts';
import { scheduleRuns } from './startRuns.ts';

export async function releaseRuleRuns(actor: Actor, ruleId: number): Promise<void> {
  const released = await query<RuleRun>(sql`
    UPDATE rule_runs SET is_held = false, outcome = 'waiting' WHERE rule_id = ${ruleId} AND is_held RETURNING id, contact_id, due_at`);
  await scheduleRuns(actor, released);
}

export async function discardRuleRuns(_actor: Actor, ruleId: number): Promise<void> {
  await query(sql`
    UPDATE rule_runs SET is_held = false, outcome = 'skipped', reason = 'stopped', decided_at = ${now()}
    WHERE rule_id = ${ruleId} AND is_held`);
}
