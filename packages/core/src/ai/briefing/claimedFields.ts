import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';

/** Where a question, a choice or an AI's step keeps what was said. */
const SAVED_TO = 'strict $.steps[*].** ? (@.kind == "field").key';

/** The keys of the fields that a prompt or a flow fills with a customer's own word. */
export async function claimedFields({ companyId }: Actor): Promise<string[]> {
  const rows = await query<{ key: string }>(sql`
    SELECT jsonb_array_elements_text(field_keys) AS key FROM prompts WHERE company_id = ${companyId}
    UNION SELECT jsonb_path_query(graph, ${SAVED_TO}::jsonpath, silent => true) #>> '{}'
    FROM flow_versions WHERE company_id = ${companyId}`);
  return rows.map(({ key }) => key);
}
