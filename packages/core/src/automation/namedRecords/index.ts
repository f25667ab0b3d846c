// The records of other features that a flow or a rule can name.
import type { ErrorCode } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, identifier, query, sql } from '../../infra/database/index.ts';

export interface NamedRecord {
  kind: string;
  id: number;
  name: string;
}

export const recordKinds: Record<string, { table: string; notFound: ErrorCode }> = {
  campaign: { table: 'campaigns', notFound: 'ERR_NO_CAMPAIGN_FOUND' },
  closingReason: { table: 'closing_reasons', notFound: 'ERR_NO_CLOSING_REASON_FOUND' },
  flow: { table: 'flows', notFound: 'ERR_NO_FLOW_FOUND' },
  prompt: { table: 'prompts', notFound: 'ERR_NO_PROMPT_FOUND' },
  queue: { table: 'queues', notFound: 'ERR_NO_QUEUE_FOUND' },
  sequence: { table: 'sequences', notFound: 'ERR_NO_SEQUENCE_FOUND' },
  stage: { table: 'stages', notFound: 'ERR_NO_STAGE_FOUND' },
  store: { table: 'stores', notFound: 'ERR_NO_STORE_FOUND' },
  tag: { table: 'tags', notFound: 'ERR_NO_TAG_FOUND' },
  trackedLink: { table: 'tracked_links', notFound: 'ERR_NO_TRACKED_LINK_FOUND' },
  user: { table: 'users', notFound: 'ERR_NO_USER_FOUND' },
  whatsapp: { table: 'connections', notFound: 'ERR_NO_WAPP_FOUND' },
};

/** Those that the company has, of these ids or names. */
export async function findRecords(
  { companyId }: Actor,
  wanted: { kind: string; id: number; name?: string }[],
): Promise<NamedRecord[]> {
  const found: NamedRecord[] = [];
  for (const [kind, { table }] of Object.entries(recordKinds)) {
    const ofKind = wanted.filter((each) => each.kind === kind);
    if (ofKind.length === 0) continue;
    const [ids, names] = [ofKind.map(({ id }) => id), ofKind.flatMap(({ name }) => name ?? [])];
    const rows = await query<NamedRecord>(sql`
      SELECT ${kind}::text AS kind, id, name FROM ${identifier(table)}
      WHERE company_id = ${companyId} AND (id = ANY(${ids}) OR name = ANY(${names})) AND ${allOf(kind === 'stage' && sql`NOT is_removed`)}`);
    found.push(...rows);
  }
  return found;
}
