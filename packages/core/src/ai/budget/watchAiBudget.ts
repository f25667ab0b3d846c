import { setAlerts, type AlertCause } from '../../accounts/alerts/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, MINUTE } from '../../infra/runtime/index.ts';
import { aiBudgetLow, aiBudgetSpent } from './alerts.ts';
import { readBudget } from './tokens.ts';

const NEARLY_SPENT = 0.8;

/** It also ends the alerts, once the month does or the cap is raised. */
export const watchAiBudget = defineJob({
  kind: 'recurring',
  name: 'watchAiBudget',
  every: MINUTE,
  async run() {
    const companies = await query<{ companyId: number }>(sql`
      SELECT DISTINCT company_id FROM prompts
      WHERE EXISTS (SELECT FROM ai_usage WHERE company_id = prompts.company_id AND day > ${fromNow(-33 * DAY)}::date)
        OR EXISTS (SELECT FROM alerts WHERE company_id = prompts.company_id AND kind = ${aiBudgetSpent.name} AND NOT is_cleared)`);
    const low: AlertCause[] = [];
    const spent: AlertCause[] = [];
    for (const company of companies) {
      const { tokens, cap } = await readBudget(company);
      if (tokens >= cap * NEARLY_SPENT) (tokens < cap ? low : spent).push(company);
    }
    await setAlerts(aiBudgetLow.name, low);
    await setAlerts(aiBudgetSpent.name, spent);
  },
});
