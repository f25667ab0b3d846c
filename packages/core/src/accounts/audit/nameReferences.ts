import type { AuditChange } from '@balcao/contracts';
import { identifier, query, sql } from '../../infra/database/index.ts';
import type { Registration } from '../../infra/runtime/index.ts';

/** The table that each field refers to. */
const TABLES: Record<string, string | undefined> = {
  integrationId: 'integrations',
  parentId: 'queue_options',
  planId: 'plans',
  promptId: 'prompts',
  queueId: 'queues',
  roleId: 'roles',
  storeId: 'stores',
  storeIds: 'stores',
  transferQueueId: 'queues',
  userId: 'users',
  whatsappId: 'connections',
};

/** More fields that refer to a table with a `name`. */
export const addAuditReferences =
  (tables: Record<string, string>): Registration =>
  () =>
    void Object.assign(TABLES, tables);

/** Turns `planId: 3` into `plan: Ouro` now, since the record may be renamed or gone by the time that it is read. */
export async function nameReferences(changes: AuditChange[]): Promise<AuditChange[]> {
  const named = new Map<string, AuditChange>();
  for (const change of changes) {
    const table = TABLES[change.field];
    const field = table ? change.field.replace(/Id$/, '') : change.field;
    named.set(
      field,
      table
        ? { field, from: await namesOf(table, change.from), to: await namesOf(table, change.to) }
        : change,
    );
  }
  return [...named.values()];
}

/** Of one id, or of a list of them. */
async function namesOf(table: string, ids: string): Promise<string> {
  const names = [];
  for (const id of ids.match(/\d+/g) ?? []) names.push(await nameOf(table, id));
  return names.join(', ');
}

async function nameOf(table: string, id: string): Promise<string> {
  const column = identifier(table === 'queue_options' ? 'title' : 'name');
  const [row] = await query<{ name: string }>(
    sql`SELECT ${column} AS name FROM ${identifier(table)} WHERE id = ${id}`,
  );
  return row?.name ?? `#${id}`;
}
