import { isDeepStrictEqual } from 'node:util';
import { EXTRA_FIELD_LIMITS, type ExtraField, type RefusedRow } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { IS_VERIFIED_NUMBER } from '../identities/index.ts';
import type { NumberedEntry } from './importJob.ts';
import type { Entry } from './readEntries.ts';

type Known = Entry & { id: number };

const canonicalOf = ({ number }: Entry) => canonicalNumber(number);

const tableOf = (rows: object[]) => sql`
  jsonb_to_recordset(${JSON.stringify(rows)})
    AS given (id bigint, canonical text, name text, number text, email text, "extraInfo" jsonb)`;

/** Adds the unknown numbers and updates the known ones, in three statements however many there are. */
export async function saveContacts({ companyId }: Actor, entries: NumberedEntry[]) {
  // One look-up for each: as a plain join, PostgreSQL would read all contacts for every batch.
  const found = await query<Known & { canonical: string }>(sql`
    SELECT stored.* FROM unnest(${entries.map(canonicalOf)}::text[]) AS wanted, LATERAL (
      SELECT value AS canonical, contacts.id, name, number, email, extra_info
      FROM identities JOIN contacts ON contacts.id = contact_id
      WHERE identities.company_id = ${companyId} AND ${IS_VERIFIED_NUMBER} AND value = wanted FOR NO KEY UPDATE OF contacts
    ) AS stored`);
  const known = new Map<string, Known>(found.map((contact) => [contact.canonical, contact]));

  const fresh = [];
  const changed = new Map<number, Known>();
  const refusals: RefusedRow[] = [];
  let updated = 0;
  for (const entry of entries) {
    const canonical = canonicalOf(entry);
    const stored = known.get(canonical);
    if (!stored) {
      fresh.push({ ...entry, canonical, name: entry.name || entry.number });
      continue;
    }
    // Two rows reach one contact when it was merged out of two numbers.
    const before = changed.get(stored.id) ?? stored;
    const after = overlaid(before, entry);
    if (isDeepStrictEqual(before, after)) continue;
    if (after.extraInfo.length > Math.max(before.extraInfo.length, EXTRA_FIELD_LIMITS.count)) {
      refusals.push({ row: entry.row, cause: 'tooMuchText', value: '' });
      continue;
    }
    changed.set(stored.id, after);
    updated++;
  }

  await query(sql`
    UPDATE contacts SET name = given.name, email = given.email, extra_info = "extraInfo", updated_at = ${now()}
    FROM ${tableOf([...changed.values()])} WHERE contacts.id = given.id`);
  await query(sql`
    WITH given AS (SELECT nextval(pg_get_serial_sequence('contacts', 'id')) AS new_id, * FROM ${tableOf(fresh)}),
    added AS (
      INSERT INTO contacts (id, company_id, name, number, email, extra_info, created_at, updated_at)
      SELECT new_id, ${companyId}, name, number, email, "extraInfo", ${now()}, ${now()} FROM given
    )
    INSERT INTO identities (company_id, contact_id, kind, value, is_verified, is_primary)
    SELECT ${companyId}, new_id, 'number', canonical, true, true FROM given`);
  return { added: fresh.length, updated, refusals };
}

/** A filled cell replaces what the contact had. An empty one erases nothing. */
const overlaid = (contact: Known, { name, email, extraInfo }: Entry): Known => ({
  ...contact,
  name: name || contact.name,
  email: email || contact.email,
  extraInfo: overlaidFields(contact.extraInfo, extraInfo),
});

function overlaidFields(stored: ExtraField[], given: ExtraField[]): ExtraField[] {
  const byName = Map.groupBy(given, ({ name }) => name.toLowerCase());
  const unplaced = new Set(given);
  const kept = stored.map((field) => {
    const replacement = byName.get(field.name.toLowerCase())?.shift() ?? field;
    unplaced.delete(replacement);
    return { name: field.name, value: replacement.value };
  });
  return [...kept, ...unplaced];
}
