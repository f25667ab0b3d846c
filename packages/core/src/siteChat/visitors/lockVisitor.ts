import { randomInt } from 'node:crypto';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Address } from '../../channels/transport/index.ts';
import {
  addIdentities,
  identityNamesOf,
  listIdentities,
  namesMissingFrom,
} from '../../contacts/identities/index.ts';
import {
  findOrCreateContact,
  mergeContacts,
  publishContact,
  type Contact,
} from '../../contacts/records/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { readPhoneNumber } from '../../infra/phoneNumbers/index.ts';
import { accountOfVisitor, type Visitor } from './visitor.ts';

const VISITOR = { pt: 'Visitante', en: 'Visitor', es: 'Visitante' };

/** The visitor's contact, locked, with what they or the site have said of them. What they only typed finds nobody. */
export async function lockVisitor(visitor: Visitor): Promise<Contact> {
  const { connection, name, email, phone, verified = [] } = visitor;
  const actor = systemOf(connection);
  const settings = await readSettings(actor);
  const own = {
    address: { account: accountOfVisitor(visitor) },
    isConfirmed: true,
    connectionId: connection.id,
  };
  let contact = await findOrCreateContact(actor, { ...own, name });
  // It tells two visitors apart in a list, and no message calls them by it.
  if (!contact.name)
    contact = await findOrCreateContact(actor, {
      ...own,
      savedName: `${VISITOR[settings.botLanguage]} ${randomInt(1000, 10_000)}`,
    });

  const number = phone && readPhoneNumber(phone, settings);
  const told: Record<'email' | 'phone', Address | undefined> = {
    email: email ? { account: { channel: 'email', scope: '', id: email } } : undefined,
    phone: number ? { number } : undefined,
  };
  for (const part of ['email', 'phone'] as const) {
    const address = told[part];
    if (address)
      contact = await (verified.includes(part) ? joinTo(contact, address) : claim(contact, address));
  }
  if (email && !contact.email) publishContact(await contact.update({ email }));
  return contact;
}

async function claim(contact: Contact, address: Address): Promise<Contact> {
  const names = namesMissingFrom(await listIdentities(contact.id), identityNamesOf(address));
  await addIdentities(contact, names, { isVerified: false, isPrimary: false, address: null });
  return contact;
}

/** The older of the two is kept, since other systems may know its id. */
async function joinTo(contact: Contact, address: Address): Promise<Contact> {
  const actor = systemOf(contact);
  const holder = await findOrCreateContact(actor, {
    address,
    isConfirmed: Boolean(address.account),
    isQuiet: true,
  });
  if (holder.id === contact.id) return contact;
  const [kept, absorbed] = holder.id < contact.id ? [holder, contact] : [contact, holder];
  await mergeContacts(actor, { kept, absorbed });
  publishContact(kept);
  return kept;
}
