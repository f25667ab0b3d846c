import { setAlerts, type AlertCause } from '../../accounts/alerts/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';
import { kinds } from './kinds.ts';

export const alertOfHeldWork = defineJob({
  kind: 'recurring',
  name: 'alertOfHeldWork',
  every: 15 * SECOND,
  async run() {
    const companies = Object.values(kinds)
      .map(({ items }) => sql`SELECT company_id FROM (${items}) AS held`)
      .reduce((all, next) => sql`${all} UNION ${next}`);
    await setAlerts('workHeld', await query<AlertCause>(companies));
  },
});
