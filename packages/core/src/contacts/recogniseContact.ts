import { isDeepStrictEqual } from 'node:util';
import type { Actor } from '../access/index.ts';
import type { Address } from '../channels/index.ts';
import {
  amongIds,
  amongTexts,
  frequent,
  lockRecords,
  query,
  readRecords,
  sql,
  type Sql,
} from '../database/index.ts';
import { publish, room } from '../live/index.ts';
import { Contact } from './Contact.ts';
import { mergeContacts } from './mergeContacts.ts';
import { withNinthDigit } from './phoneNumbers.ts';

interface Sighting {
  address: Address;
  /** False for a number that somebody typed and WhatsApp has not vouched for. */
  isConfirmed: boolean;
  /** The form in which the number was typed, when WhatsApp has just answered with its own. */
  typedNumber?: string;
  /** By which the same person was known until now. */
  formerly?: Address;
  name?: string;
  connectionId?: number;
  /** A new contact is one of thousands, and no screen is told of it. */
  isQuiet?: boolean;
}

export const aliasesOf = ({ number, lid, userId, group }: Address): string[] =>
  [
    number && `number:${withNinthDigit(number)}`,
    lid && `lid:${lid}`,
    userId && `user:${userId}`,
    group && `group:${group}`,
  ].filter((alias): alias is string => Boolean(alias));

/** Every number that leads to a contact, with its ninth digit. A merged contact has several. */
export const numbersOf = ({ id }: Contact): Sql =>
  sql`(SELECT split_part(alias, ':', 2) FROM contact_aliases WHERE contact_id = ${id} AND alias LIKE 'number:%')`;

export async function findContactByAddress({ companyId }: Actor, address: Address): Promise<Contact | null> {
  const [known] = await knownAliases(companyId, aliasesOf(address));
  return known ? ((await readRecords(Contact, sql`id = ${known.contactId}`))[0] ?? null) : null;
}

/**
 * The one contact behind an address: found by any alias, created, or merged out of two that the address links.
 * It stays locked until the transaction ends, so that its conversation changes one step at a time.
 */
export async function recogniseContact(actor: Actor, sighting: Sighting): Promise<Contact> {
  const { companyId } = actor;
  const aliases = [
    ...new Set([
      ...aliasesOf(sighting.address),
      ...aliasesOf({ number: sighting.typedNumber }),
      ...aliasesOf(sighting.formerly ?? {}),
    ]),
  ];
  const known = await knownAliases(companyId, aliases);
  const ids = [...new Set(known.map(({ contactId }) => contactId))];
  const found = ids.length > 0 ? await lockRecords(Contact, sql`id ${amongIds(ids)} ORDER BY id`) : [];
  // One was merged away while we waited for its lock.
  if (found.length < ids.length) return recogniseContact(actor, sighting);

  const contact = found.find(({ number }) => number) ?? found[0] ?? newContact(companyId, sighting);
  for (const twin of found)
    if (twin !== contact) await mergeContacts(actor, { kept: contact, absorbed: twin });
  await learnFrom(sighting, contact);

  const fresh = aliases.filter((alias) => !known.some((row) => row.alias === alias));
  if (fresh.length > 0) {
    await query(sql`
      INSERT INTO contact_aliases (company_id, alias, contact_id) SELECT ${companyId}, unnest(${fresh}::text[]), ${contact.id}`);
  }
  return contact;
}

const knownAliases = (companyId: number, aliases: string[]) =>
  query<{ alias: string; contactId: number }>(
    frequent(
      sql`SELECT alias, contact_id FROM contact_aliases WHERE company_id = ${companyId} AND alias ${amongTexts(aliases)}`,
    ),
  );

const newContact = (companyId: number, { address, connectionId }: Sighting) =>
  Contact.build({
    companyId,
    connectionId,
    name: '',
    number: '',
    address: null,
    isGroup: Boolean(address.group),
  });

async function learnFrom({ address, isConfirmed, name, isQuiet }: Sighting, contact: Contact): Promise<void> {
  const isUnnamed = contact.name === '' || contact.name === contact.number;
  const { number } = address;
  const isOtherNumber = number !== undefined && withNinthDigit(number) !== withNinthDigit(contact.number);
  // What led to the old number would send the reply there.
  const earlier = isOtherNumber && contact.number ? null : contact.address;
  // WhatsApp's word replaces a typed form of the number, and follows a customer to a new one.
  if (number && (isConfirmed ? isOtherNumber || !contact.address : !contact.number)) contact.number = number;
  if (isUnnamed) contact.name = name?.trim() || contact.number;

  const fuller = { ...earlier, ...address };
  if (isConfirmed && !isDeepStrictEqual(fuller, contact.address)) contact.address = fuller;

  const action = contact.isNewRecord ? 'create' : 'update';
  const isVisiblyChanged = contact.changed('name') || contact.changed('number');
  if (contact.changed()) await contact.save();
  if (isVisiblyChanged && !(isQuiet && action === 'create')) announceContact(contact, action);
}

export function announceContact(contact: Contact, action: 'create' | 'update' = 'update'): void {
  publish('contact', { companyId: contact.companyId, rooms: [room.everyone] }, { action, contact });
}
