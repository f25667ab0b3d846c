import type { AiReport, HandOverReason } from '@balcao/contracts';
import { companyToday } from '../../accounts/settings/index.ts';
import type { Ticket } from '../../inbox/tickets/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { isIn, thisMonth } from './month.ts';

/** Marks the ticket's running round as an AI's. How it ends is read from `rounds`, which deleting leaves as it is. */
export async function recordAiRound({ companyId, id }: Ticket, promptId: number): Promise<void> {
  await query(sql`
    INSERT INTO ai_rounds (company_id, round_id, prompt_id, prompt_name, day)
    SELECT company_id, rounds.id, prompts.id, prompts.name, ${await companyToday({ companyId })}::date
    FROM rounds JOIN prompts USING (company_id) WHERE ticket_id = ${id} AND closed_at IS NULL AND prompts.id = ${promptId}
    ON CONFLICT (round_id) DO NOTHING`);
}

/** Only a round's first counts. */
export async function recordHandOver({ id }: Ticket, reason: HandOverReason): Promise<void> {
  await query(sql`
    UPDATE ai_rounds SET hand_over = ${reason}
    WHERE hand_over IS NULL AND round_id = (SELECT id FROM rounds WHERE ticket_id = ${id} AND closed_at IS NULL)`);
}

export async function readAiReport(actor: Actor, month?: string): Promise<AiReport> {
  month ??= await thisMonth(actor);
  const rows = await query<AiReport['rows'][number]>(sql`
    SELECT prompt_id, coalesce((SELECT name FROM prompts WHERE id = prompt_id), max(prompt_name)) AS prompt_name,
      coalesce(hand_over, CASE WHEN replied_at IS NOT NULL THEN 'agent' WHEN closed_at IS NULL THEN 'open' ELSE 'resolved' END) AS outcome,
      count(*) AS conversations, count(rating) AS ratings, coalesce(sum(rating), 0) AS rating_total
    FROM ai_rounds JOIN rounds ON rounds.id = round_id
    WHERE ai_rounds.company_id = ${actor.companyId} AND ${isIn(month)} GROUP BY prompt_id, outcome ORDER BY prompt_id, outcome`);
  return { month, rows };
}
