import type { AiFeature, AiUsage } from '@balcao/contracts';
import { raiseAlert } from '../../accounts/alerts/index.ts';
import { companyToday, readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { aiBudgetSpent } from './alerts.ts';
import { isIn, thisMonth } from './month.ts';

export interface Tokens {
  input: number;
  output: number;
}

/** Embeddings are left out. They cost a small fraction, and reading a large base would otherwise stop the bot. */
export async function readBudget(actor: Actor, month?: string): Promise<Omit<AiUsage, 'rows'>> {
  month ??= await thisMonth(actor);
  const { tokens } = await queryOne<{ tokens: number }>(sql`
    SELECT coalesce(sum(input_tokens + output_tokens), 0)::bigint AS tokens FROM ai_usage
    WHERE company_id = ${actor.companyId} AND feature <> 'embedding' AND ${isIn(month)}`);
  return { month, tokens, cap: Number((await readSettings(actor)).aiMonthlyTokens) };
}

/** Calls that are under way are counted only once they end, so they may pass the cap a little. */
export async function assertWithinBudget({ companyId }: Actor): Promise<void> {
  const { tokens, cap } = await readBudget({ companyId });
  if (tokens < cap) return;
  await raiseAlert(aiBudgetSpent.name, { companyId });
  throw new AppError('ERR_AI_MONTHLY_CAP');
}

export async function recordTokens(
  { companyId, id, name }: Actor & { id: number; name: string },
  feature: AiFeature,
  { input, output }: Tokens,
): Promise<void> {
  await query(sql`
    INSERT INTO ai_usage (company_id, day, prompt_id, feature, prompt_name, calls, input_tokens, output_tokens)
    VALUES (${companyId}, ${await companyToday({ companyId })}, ${id}, ${feature}, ${name}, 1, ${input}, ${output})
    ON CONFLICT (company_id, day, prompt_id, feature) DO UPDATE SET calls = ai_usage.calls + 1,
      input_tokens = ai_usage.input_tokens + excluded.input_tokens, output_tokens = ai_usage.output_tokens + excluded.output_tokens`);
}

export async function readAiUsage(actor: Actor, month?: string): Promise<AiUsage> {
  const budget = await readBudget(actor, month);
  const rows = await query<AiUsage['rows'][number]>(sql`
    SELECT day::text, prompt_id, coalesce((SELECT name FROM prompts WHERE id = prompt_id), prompt_name) AS prompt_name,
      feature, calls, input_tokens, output_tokens
    FROM ai_usage WHERE company_id = ${actor.companyId} AND ${isIn(budget.month)} ORDER BY day, prompt_id, feature`);
  return { ...budget, rows };
}
