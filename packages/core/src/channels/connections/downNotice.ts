import { setAlerts, type AlertCause } from '../../accounts/alerts/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { config, fromNow, MINUTE, SECOND } from '../../infra/runtime/index.ts';

export const alertOfDownConnections = defineJob({
  kind: 'recurring',
  name: 'alertOfDownConnections',
  every: 15 * SECOND,
  async run() {
    const minutes = config().DOWN_NOTICE_MINUTES;
    const down = await query<AlertCause>(sql`
      SELECT company_id, id AS subject_id, jsonb_build_object('name', name, 'minutes', ${minutes}::integer) AS values
      FROM connections WHERE down_since < ${fromNow(-minutes * MINUTE)}`);
    await setAlerts('connectionDown', down);
  },
});
