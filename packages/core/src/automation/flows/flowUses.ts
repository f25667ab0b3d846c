import { blocksPublishing, problemsOf } from '@balcao/contracts';
import type { RecordRef, Use } from '../../accounts/crud/index.ts';
import { readFields, type FieldChange } from '../../contacts/fields/index.ts';
import { sql } from '../../infra/database/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { IS_PUBLISHED, readFlowVersions } from './Flow.ts';

const IN_FLOWS = { pt: 'fluxos ({names})', en: 'flows ({names})', es: 'flujos ({names})' };

/** What else starts a flow, and so keeps it from being turned off. */
export const flowUses = extensionPoint<{ id: number; companyId: number }, Use>();

/** The flows that are on, and would stop without the record. One that is off is checked when it is turned on. */
export const flowsNaming = ({ companyId, kind, id }: RecordRef): Use[] => [
  {
    wording: IN_FLOWS,
    rows: sql`SELECT name FROM flows WHERE company_id = ${companyId} AND is_on AND ${`${kind} ${id}`} = ANY(uses) AND NOT (${kind === 'flow'} AND id = ${id})`,
  },
];

export async function flowsUsingField({ actor, before, after }: FieldChange): Promise<Use[]> {
  const using = await readFlowVersions(actor, sql`${IS_PUBLISHED} AND ${`field ${before.key}`} = ANY(uses)`);
  const fields = await readFields(actor);
  const broken = using.filter(({ graph }) => !after || problemsOf(graph, fields).some(blocksPublishing));
  return [{ wording: IN_FLOWS, rows: sql`SELECT unnest(${broken.map(({ name }) => name)}::text[]) AS name` }];
}
