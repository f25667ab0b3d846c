import { isDeepStrictEqual } from 'node:util';
import type { ContactOrigin } from '@balcao/contracts';
import type { Address } from '../../channels/transport/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { amongIds, lockRecords, readRecords, sql } from '../../infra/database/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import {
  addIdentities,
  findIdentities,
  identitiesAmong,
  identityNamesOf,
  listIdentities,
  namesMissingFrom,
  saveAccount,
  type Identity,
} from '../identities/index.ts';
import { Contact, hasOwnName } from './Contact.ts';
import { mergeContacts } from './mergeContacts.ts';

interface ObservedIdentity {
  /** From a channel or from the company. What a customer merely says goes in `claimed`. */
  address: Address;
  /** False for a number that the company typed and the channel has not vouched for. */
  isConfirmed: boolean;
  /** The form in which the number was typed, when the channel has just answered with its own. */
  typedNumber?: string;
  /** By which the same person was known until now. */
  formerly?: Address;
  /** What the person says is theirs. It is kept as unverified, so it finds no contact and merges none. */
  claimed?: Address;
  name?: string;
  savedName?: string;
  connectionId?: number;
  /** Of a new contact. */
  origin?: ContactOrigin;
  /** A new contact is one of thousands, and no screen is told of it. */
  isQuiet?: boolean;
}

export async function findContactByAddress(actor: Actor, address: Address): Promise<Contact | null> {
  const [known] = await findIdentities(actor, identityNamesOf(address));
  return known ? ((await readRecords(Contact, sql`id = ${known.contactId}`))[0] ?? null) : null;
}

/**
 * The one contact behind an address: found by any verified identity, created, or merged out of two that the address links.
 * It stays locked until the transaction ends, so that its conversation changes one step at a time.
 */
export const findOrCreateContact = async (actor: Actor, observed: ObservedIdentity): Promise<Contact> =>
  (await identifyContact(actor, observed)).contact;

/** `findOrCreateContact`, with the identities that were observed. */
export async function identifyContact(
  actor: Actor,
  observed: ObservedIdentity,
): Promise<{ contact: Contact; identities: Identity[] }> {
  const { address, isConfirmed, typedNumber, formerly, claimed } = observed;
  const names = identityNamesOf(address, { number: typedNumber }, formerly);
  const known = await findIdentities(actor, names);
  const ids = [...new Set(known.map(({ contactId }) => contactId))];
  const found = ids.length > 0 ? await lockRecords(Contact, sql`id ${amongIds(ids)} ORDER BY id`) : [];
  // One was merged away while we waited for its lock.
  if (found.length < ids.length) return identifyContact(actor, observed);

  const contact = found.find(({ number }) => number) ?? found[0] ?? newContact(actor.companyId, observed);
  for (const twin of found)
    if (twin !== contact) await mergeContacts(actor, { kept: contact, absorbed: twin });

  const isAllKnown = found.length === 1 && known.length === names.length && !claimed;
  if (isAllKnown && (!isConfirmed || isCurrentAddress(address, contact, known))) {
    await learnFrom(observed, contact, storedAddressIn(known));
    return { contact, identities: known };
  }

  // `known` was read before the lock.
  const held = contact.isNewRecord ? [] : await listIdentities(contact.id);
  const stored = storedAddressIn(identitiesAmong(held, names));
  // What led to the old number would send the reply there.
  const earlier = stored?.number && isOtherNumber(address, stored.number) ? null : stored;
  const fuller = isConfirmed ? { ...earlier, ...address } : stored;
  await learnFrom(isConfirmed && fuller ? { ...observed, address: fuller } : observed, contact, stored);
  const identities = await saveAccount(contact, {
    held,
    names,
    address: fuller,
    becomesPrimary: isConfirmed,
    connectionId: observed.connectionId,
  });
  const claims = namesMissingFrom([...held, ...identities], identityNamesOf(claimed));
  await addIdentities(contact, claims, { isVerified: false, isPrimary: false, address: null });
  return { contact, identities };
}

const newContact = (companyId: number, { address, connectionId, origin }: ObservedIdentity) =>
  Contact.build({ companyId, connectionId, origin, name: '', number: '', isGroup: Boolean(address.group) });

const isOtherNumber = ({ number }: Address, other: string) =>
  number !== undefined && canonicalNumber(number) !== canonicalNumber(other);

const isCurrentAddress = (given: Address, contact: Contact, known: Identity[]) =>
  !isOtherNumber(given, contact.number) &&
  known.every(
    ({ isPrimary, address }) =>
      (isPrimary || given.account) && isDeepStrictEqual({ ...address, ...given }, address),
  );

const storedAddressIn = (identities: Identity[]) =>
  (identities.find(({ isPrimary }) => isPrimary) ?? identities.find(({ address }) => address))?.address ??
  null;

async function learnFrom(
  observed: ObservedIdentity,
  contact: Contact,
  stored: Address | null,
): Promise<void> {
  const { address, isConfirmed, name, savedName, isQuiet } = observed;
  const isUnnamed = !hasOwnName(contact);

  // WhatsApp's word replaces a typed form of the number, and follows a customer to a new one.
  if (address.number && (isConfirmed ? isOtherNumber(address, contact.number) || !stored : !contact.number))
    contact.number = address.number;
  if (isUnnamed && !name?.trim() && savedName) contact.savedName = savedName;
  if (isUnnamed) contact.name = name?.trim() || contact.savedName || contact.number;

  const action = contact.isNewRecord ? 'create' : 'update';
  const isVisiblyChanged = contact.changed('name') || contact.changed('number');
  if (contact.changed()) await contact.save();
  if (isVisiblyChanged && !(isQuiet && action === 'create')) publishContact(contact, action);
}

export function publishContact(contact: Contact, action: 'create' | 'update' = 'update'): void {
  publish(
    'contact',
    { companyId: contact.companyId, rooms: [room.holders('contacts.read')] },
    { action, contact },
  );
}
