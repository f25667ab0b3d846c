import { assertRoomIn } from '../../accounts/crud/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { seal, unseal } from '../../infra/secrets/index.ts';

const MOST_SECRETS = 1000;

export const originOf = (url: string): string | undefined => URL.parse(url.trim())?.origin;

export async function addFlowSecret({ companyId }: Actor, { url, secret }: { url: string; secret: string }) {
  await assertRoomIn('flow_secrets', sql`company_id = ${companyId}`, MOST_SECRETS);
  return queryOne<{ id: number }>(sql`
    INSERT INTO flow_secrets (company_id, origin, secret, created_at)
    VALUES (${companyId}, ${originOf(url)}, ${seal(secret)}, ${now()}) RETURNING id`);
}

/** Only for the server that it was given for, so that changing a step's address reveals nothing. */
export async function readFlowSecret({ companyId }: Actor, id: number | null, url: string): Promise<string> {
  const [row] = await query<{ secret: Buffer }>(
    sql`SELECT secret FROM flow_secrets WHERE company_id = ${companyId} AND id = ${id} AND origin = ${originOf(url)}`,
  );
  if (!row) throw new AppError('ERR_FLOW_SECRET_MISSING');
  return unseal(row.secret).toString();
}
