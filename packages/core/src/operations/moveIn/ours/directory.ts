import { query, sql, type Sql } from '../../../infra/database/index.ts';
import { now } from '../../../infra/runtime/index.ts';
import { exists, type Mapping } from '../mapping.ts';
import type { Row } from '../Row.ts';

export function passwordHashOf(row: Row, given: string): string {
  if (/^\$2[aby]\$\d\d\$[./\w]{53}$/.test(given)) return given;
  row.change('their password is not in bcrypt, and must be reset');
  return '';
}

/** With `suffix` after a plus sign, if it already has an account. */
export async function freeEmail(row: Row, given: string, suffix = row.sourceId): Promise<string> {
  const email = given.trim().toLowerCase();
  if (!(await exists('users', sql`email = ${email}`))) return email;
  let other = email.replace(/@|$/, (mark) => `+${suffix}${mark}`);
  while (await exists('users', sql`email = ${other}`))
    other = other.replace(/@|$/, (mark) => `+${suffix}${mark}`);
  row.change(`their e-mail already has an account, so they sign in as ${other}`);
  return other;
}

/** Until `startTimers`. */
export const STILL_CONNECTION = { status: 'DISCONNECTED', timers_from: 'infinity' };

/** A connection's timers leave a ticket alone until it changes again. */
export const startTimers = (ours: Sql) =>
  query(sql`
    UPDATE connections SET timers_from = greatest(${now()}, (SELECT max(updated_at) FROM tickets WHERE ${ours})) WHERE ${ours}`);

export const hasDefaultConnection = ({ companyId }: Row): Promise<boolean> =>
  exists('connections', sql`company_id = ${companyId} AND is_default`);

export const TAG_TWIN: Mapping['twin'] = {
  reason: 'another tag has its name',
  where: ({ company_id, name }) => sql`company_id = ${company_id} AND fold(name) = fold(${name})`,
};
