import { blocksPublishing, problemsOf } from '@balcao/contracts';
import type { AffectedRows, Removal, Use } from '../../accounts/crud/index.ts';
import { readFields, type FieldChange } from '../../contacts/fields/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { sql, type Sql } from '../../infra/database/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { IS_PUBLISHED, readFlowVersions } from './Flow.ts';

export const IN_FLOWS = { pt: 'os fluxos {names}', en: 'the flows {names}', es: 'los flujos {names}' };

/** What else starts a flow, and so keeps it from being deleted or turned off. */
export const flowUses = extensionPoint<{ id: number; companyId: number }, Use>();

export const flowsUsing = ({ companyId }: Actor, use: string): Sql =>
  sql`SELECT name FROM flows WHERE company_id = ${companyId} AND ${use} = ANY(uses)`;

export const previewFlowRemoval = ({ kind, id }: Removal): AffectedRows => ({
  flowsBroken: sql`SELECT name FROM flows WHERE ${`${kind} ${id}`} = ANY(uses)`,
});

export async function flowsUsingField({ actor, before, after }: FieldChange): Promise<Use[]> {
  const using = await readFlowVersions(actor, sql`${IS_PUBLISHED} AND ${`field ${before.key}`} = ANY(uses)`);
  const fields = await readFields(actor);
  const broken = using.filter(({ graph }) => !after || problemsOf(graph, fields).some(blocksPublishing));
  return [{ wording: IN_FLOWS, rows: sql`SELECT unnest(${broken.map(({ name }) => name)}::text[]) AS name` }];
}
