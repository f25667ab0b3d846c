import type { StepCount } from '@balcao/contracts';
import type { Ticket } from '../../inbox/tickets/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { DAY, fromNow, now } from '../../infra/runtime/index.ts';
import { flowService } from './flowService.ts';

export const COUNTED_FOR = 30 * DAY;

export interface StepTaken {
  flowId: number;
  stepId: string;
  exit?: string;
}

/** Takes the steps of one turn, in order. */
export async function recordPassage({ id, companyId }: Ticket, taken: StepTaken[]): Promise<void> {
  for (const [flowId, steps] of Map.groupBy(taken, (step) => step.flowId)) {
    const passed = [...new Set(steps.flatMap(({ stepId, exit }) => (exit === undefined ? [] : stepId)))];
    const last = steps.at(-1);
    await query(sql`
      INSERT INTO flow_passages (company_id, flow_id, ticket_id, passed, step_id, updated_at)
      SELECT company_id, id, ${id}, ${passed}::text[], ${last?.exit === undefined ? last?.stepId : null}, ${now()}
      FROM flows WHERE company_id = ${companyId} AND id = ${flowId} FOR KEY SHARE
      ON CONFLICT (ticket_id, flow_id) DO UPDATE SET step_id = excluded.step_id, updated_at = excluded.updated_at,
        passed = ARRAY(SELECT DISTINCT unnest(flow_passages.passed || excluded.passed))`);
  }
}

/** Somebody who has been at a step for over a day has left, whether or not the flow still waits for them. */
export async function countSteps(actor: Actor, id: number): Promise<StepCount[]> {
  await flowService.find(actor, id);
  return query(sql`
    WITH recent AS (SELECT * FROM flow_passages WHERE flow_id = ${id} AND updated_at > ${fromNow(-COUNTED_FOR)})
    SELECT step_id, count(*) FILTER (WHERE how = 'passed') AS passed, count(*) FILTER (WHERE how = 'left') AS "left",
      count(*) FILTER (WHERE how = 'waiting') AS waiting
    FROM (
      SELECT unnest(passed) AS step_id, 'passed' AS how FROM recent
      UNION ALL
      SELECT step_id, CASE WHEN updated_at > ${fromNow(-DAY)}
        AND EXISTS (SELECT FROM tickets WHERE id = ticket_id AND chatbot) THEN 'waiting' ELSE 'left' END
      FROM recent WHERE step_id IS NOT NULL) AS seen
    GROUP BY step_id ORDER BY step_id`);
}
