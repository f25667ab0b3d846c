import { isDeepStrictEqual } from 'node:util';
import type { ExtraField } from '@balcao/contracts';
import type { Actor } from '../access/index.ts';
import { aliasesOf } from '../contacts/index.ts';
import { query, sql } from '../database/index.ts';
import { now } from '../runtime/index.ts';
import type { Entry } from './readEntries.ts';

type Known = Entry & { id: number };

const aliasOf = ({ number }: Entry) => aliasesOf({ number })[0];

const tableOf = (rows: object[]) => sql`
  jsonb_to_recordset(${JSON.stringify(rows)})
    AS given (id bigint, alias text, name text, number text, email text, "extraInfo" jsonb)`;

/** Adds the unknown numbers and updates the known ones, in three statements however many there are. */
export async function saveContacts({ companyId }: Actor, entries: Entry[]) {
  // One look-up for each: as a plain join, PostgreSQL would read all contacts for every batch.
  const found = await query<Known & { alias: string }>(sql`
    SELECT stored.* FROM unnest(${entries.map(aliasOf)}::text[]) AS wanted, LATERAL (
      SELECT alias, id, name, number, email, extra_info FROM contact_aliases JOIN contacts ON id = contact_id
      WHERE contact_aliases.company_id = ${companyId} AND alias = wanted FOR NO KEY UPDATE OF contacts
    ) AS stored`);
  const known = new Map<string | undefined, Known>(found.map((contact) => [contact.alias, contact]));

  const fresh = [];
  const changed = new Map<number, Known>();
  let updated = 0;
  for (const entry of entries) {
    const alias = aliasOf(entry);
    const stored = known.get(alias);
    if (!stored) {
      fresh.push({ ...entry, alias, name: entry.name || entry.number });
      continue;
    }
    // Two rows reach one contact when it was merged out of two numbers.
    const before = changed.get(stored.id) ?? stored;
    const after = overlaid(before, entry);
    if (isDeepStrictEqual(before, after)) continue;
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
    INSERT INTO contact_aliases (company_id, alias, contact_id) SELECT ${companyId}, alias, new_id FROM given`);
  return { added: fresh.length, updated };
}

/** A filled cell replaces what the contact had. An empty one erases nothing. */
const overlaid = (contact: Known, { name, email, extraInfo }: Entry): Known => ({
  ...contact,
  name: name || contact.name,
  email: email || contact.email,
  extraInfo: overlaidFields(contact.extraInfo, extraInfo),
});

function overlaidFields(stored: ExtraField[], given: ExtraField[]): ExtraField[] {
  const unplaced = [...given];
  const kept = stored.map((field) => {
    const place = unplaced.findIndex(({ name }) => name.toLowerCase() === field.name.toLowerCase());
    const [replacement = field] = place < 0 ? [] : unplaced.splice(place, 1);
    return { name: field.name, value: replacement.value };
  });
  return [...kept, ...unplaced];
}
