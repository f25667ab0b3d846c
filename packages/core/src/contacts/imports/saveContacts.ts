import { isDeepStrictEqual } from 'node:util';
import {
  EXTRA_FIELD_LIMITS,
  fieldFinder,
  readFieldValue,
  type ExtraField,
  type FieldType,
  type RefusedRow,
} from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { extensionPoint, now } from '../../infra/runtime/index.ts';
import { ContactField, ensureFields, type ValueHolder } from '../fields/index.ts';
import { IS_VERIFIED_NUMBER } from '../identities/index.ts';
import { Import } from './Import.ts';
import { keepChanges, keepNamed, noteRewriting, type ImportChange } from './importChanges.ts';
import type { NumberedEntry } from './importJob.ts';
import type { Entry, EntryValue } from './readEntries.ts';

/** Gives the ids of these tags by name, and makes those that the company lacks. */
export const importedTags = extensionPoint<{ actor: Actor; names: string[] }, Map<string, number>>();

/** What of a contact an import may change. */
export interface Imported extends ValueHolder {
  name: string;
  email: string;
  tagIds: number[];
}

const canonicalOf = ({ number }: Entry) => canonicalNumber(number);

const tableOf = (rows: object[]) => sql`
  json_to_recordset(${JSON.stringify(rows)})
    AS given (id bigint, canonical text, name text, number text, email text, fields jsonb, "extraInfo" jsonb, "tagIds" bigint[])`;

export async function updateContacts(contacts: (Imported & { id: number })[]): Promise<void> {
  if (contacts.length === 0) return;
  const instant = now();
  await noteRewriting(
    'contacts',
    contacts.map(({ id }) => id),
    instant,
  );
  await query(sql`
    UPDATE contacts SET name = given.name, email = given.email, fields = given.fields, extra_info = "extraInfo", tag_ids = "tagIds", updated_at = ${instant}
    FROM ${tableOf(contacts)} WHERE contacts.id = given.id`);
}

/** Gives the function that sorts a row's values into fields, or gives the one that does not fit. */
async function valueSorter(actor: Actor, entries: Entry[], { id: importId }: Import) {
  const wanted = new Map<string, FieldType>();
  for (const { values } of entries)
    for (const { name, type } of values) if (type && !wanted.has(name)) wanted.set(name, type);
  const fieldNamed = fieldFinder(await ensureFields(actor, wanted, importId));
  const made = await ContactField.findAll({
    where: { companyId: actor.companyId, importId },
    attributes: ['id'],
  });
  const madeIds = new Set(made.map(({ id }) => id));

  return (values: EntryValue[]): ValueHolder | EntryValue => {
    const sorted: ValueHolder = { fields: {}, extraInfo: [] };
    for (const given of values) {
      const field = fieldNamed(given.name);
      if (!field || field.id in sorted.fields)
        sorted.extraInfo.push({ name: given.name, value: given.value });
      else {
        // A new field's type was chosen from a sample, which must cost no row.
        const value = readFieldValue(field, given.value) ?? (madeIds.has(field.id) ? given.value : undefined);
        if (value === undefined) return given;
        sorted.fields[field.id] = value;
      }
    }
    return sorted;
  };
}

/** Adds the unknown numbers and updates the known ones, in a few statements however many there are. */
export async function saveContacts(actor: Actor, entries: NumberedEntry[], run: Import) {
  const { companyId } = actor;
  const sortValues = await valueSorter(actor, entries, run);
  const names = [...new Set(entries.flatMap(({ tags }) => tags))];
  const [tagIdOf] = names.length > 0 ? await importedTags.run({ actor, names }) : [];
  // One look-up for each: as a plain join, PostgreSQL would read all contacts for every batch.
  const found = await query<Imported & { id: number; canonical: string }>(sql`
    SELECT stored.* FROM unnest(${entries.map(canonicalOf)}::text[]) AS wanted, LATERAL (
      SELECT value AS canonical, contacts.id, name, email, fields, extra_info, tag_ids
      FROM identities JOIN contacts ON contacts.id = contact_id
      WHERE identities.company_id = ${companyId} AND ${IS_VERIFIED_NUMBER} AND value = wanted FOR NO KEY UPDATE OF contacts
    ) AS stored`);
  const known = new Map(found.map(({ canonical, id, ...stored }) => [canonical, { id, stored }]));

  const fresh = [];
  const changes = new Map<number, ImportChange<Imported>>();
  const refusals: RefusedRow[] = [];
  let updated = 0;
  for (const entry of entries) {
    const { row, name, number, email } = entry;
    const sorted = sortValues(entry.values);
    if ('value' in sorted) {
      refusals.push({ row, cause: 'wrongType', value: `${sorted.name}: “${sorted.value.slice(0, 80)}”` });
      continue;
    }
    const given = {
      name,
      email,
      ...sorted,
      tagIds: [...new Set(entry.tags.flatMap((tag) => tagIdOf?.get(tag) ?? []))],
    };
    const canonical = canonicalOf(entry);
    const { id, stored } = known.get(canonical) ?? {};
    if (!id || !stored) {
      fresh.push({ ...given, number, canonical, name: name || number });
      continue;
    }
    // Two rows reach one contact when it was merged out of two numbers.
    const before = changes.get(id)?.after ?? stored;
    const after = overlaid(before, given);
    if (isDeepStrictEqual(before, after)) continue;
    if (after.extraInfo.length > Math.max(before.extraInfo.length, EXTRA_FIELD_LIMITS.count)) {
      refusals.push({ row, cause: 'tooMuchText', value: '' });
      continue;
    }
    changes.set(id, { id, before: stored, after });
    updated++;
  }

  await updateContacts([...changes.values()].map(({ id, after }) => ({ id, ...after })));
  const origin = { kind: 'import', id: String(run.id), name: run.fileName ?? undefined };
  const instant = now();
  const added = await query<{ id: number }>(sql`
    WITH given AS (SELECT nextval(pg_get_serial_sequence('contacts', 'id')) AS new_id, * FROM ${tableOf(fresh)}),
    added AS (
      INSERT INTO contacts (id, company_id, name, number, email, fields, extra_info, tag_ids, origin, created_at, updated_at)
      SELECT new_id, ${companyId}, name, number, email, fields, "extraInfo", "tagIds", ${JSON.stringify(origin)}, ${instant}, ${instant} FROM given
    )
    INSERT INTO identities (company_id, contact_id, kind, value, is_verified, is_primary)
    SELECT ${companyId}, new_id, 'number', canonical, true, true FROM given RETURNING contact_id AS id`);
  await keepNamed(
    run,
    found.map(({ id }) => id),
  );
  await keepChanges(run, [...added, ...changes.values()]);
  return { added: fresh.length, updated, refusals };
}

/** A filled cell replaces what the contact had. An empty one erases nothing. */
const overlaid = (contact: Imported, { name, email, fields, extraInfo, tagIds }: Imported): Imported => ({
  name: name || contact.name,
  email: email || contact.email,
  fields: { ...contact.fields, ...fields },
  extraInfo: overlaidFields(contact.extraInfo, extraInfo),
  tagIds: [...new Set([...contact.tagIds, ...tagIds])],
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
