import { query, sql, type Sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, HOUR } from '../../infra/runtime/index.ts';
import { VERSIONS_KEPT } from './drafts.ts';
import { COUNTED_FOR } from './passages.ts';

/** Undo and the clipboard may still hold what no draft does. */
const GRACE = 7 * DAY;

const isInNoGraph = (
  id: Sql,
  path: string,
) => sql`kept.created_at < ${fromNow(-GRACE)} AND (kept.company_id, ${id}) NOT IN (
  SELECT company_id, named::bigint
  FROM (SELECT company_id, draft AS graph FROM flows UNION ALL SELECT company_id, graph FROM flow_versions) AS graphs,
    jsonb_path_query(graph, ${`${path} ? (@ > 0)`}::jsonpath) AS named)`;

export const pruneFlows = defineJob({
  kind: 'recurring',
  name: 'pruneFlows',
  every: 6 * HOUR,
  async run() {
    await query(sql`DELETE FROM flow_passages WHERE updated_at < ${fromNow(-COUNTED_FOR)}`);
    await query(sql`
      DELETE FROM flow_versions
      WHERE NOT EXISTS (SELECT FROM flows WHERE id = flow_id AND flow_versions.version > flows.version - ${VERSIONS_KEPT})
        AND id NOT IN (
          SELECT in_use::bigint FROM tickets JOIN bot_states ON ticket_id = tickets.id,
            jsonb_path_query(state, '$.flow.stack[*].versionId') AS in_use
          WHERE chatbot AND status <> 'closed')`);
    await query(
      sql`DELETE FROM flow_files AS kept WHERE ${isInNoGraph(sql`file_id`, '$.steps[*].files[*].id')}`,
    );
    await query(
      sql`DELETE FROM flow_secrets AS kept WHERE ${isInNoGraph(sql`kept.id`, '$.steps[*].secrets[*].id')}`,
    );
  },
});
