import { changesTo, type ContactDraft, type FullContact } from '@balcao/contracts';
import { recordAuditEntry } from '../../accounts/audit/index.ts';
import { Connection } from '../../channels/connections/index.ts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { parseInput } from '../../infra/errors/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { Contact } from './Contact.ts';
import { checkTypedNumber, saveWithNumber } from './contactNumber.ts';
import { findContact, lockContact } from './findContact.ts';
import { publishContact } from './findOrCreateContact.ts';

export const beforeContactRemoved = extensionPoint<Contact>();

/** A user is about to change where these contacts' messages go, by a merge, a new number or a deletion. */
export const beforeContactsAltered = extensionPoint<{ actor: UserActor; contactIds: number[] }>();

export async function showContact(actor: Actor, id: number): Promise<FullContact> {
  const contact = await findContact(actor, id);
  const whatsapp = contact.connectionId === null ? null : await Connection.findByPk(contact.connectionId);
  return Object.assign(contact, { whatsapp });
}

export async function createContact(actor: Actor, { number, ...fields }: ContactDraft): Promise<FullContact> {
  const { companyId } = actor;
  const checked = await checkTypedNumber(actor, number);
  return transaction(async () => {
    const row = Contact.build({ ...fields, companyId, number: '' });
    await saveWithNumber(row, checked);
    publishContact(row, 'create');
    return showContact(actor, row.id);
  });
}

export async function updateContact(
  actor: UserActor,
  id: number,
  given: Partial<ContactDraft>,
): Promise<FullContact> {
  const stored = await findContact(actor, id);
  const { number, ...fields } = parseInput(changesTo(stored), given);
  const checked = number === undefined ? undefined : await checkTypedNumber(actor, number, stored);
  return transaction(async () => {
    const contact = (await lockContact(actor, id)).set(fields);
    if (checked && checked.number !== contact.number) {
      await beforeContactsAltered.run({ actor, contactIds: [id] });
      await recordAuditEntry(actor, { kind: 'change', action: 'contacts.changeNumber', subject: `#${id}` });
    }
    await (checked ? saveWithNumber(contact, checked) : contact.save());
    publishContact(contact);
    return showContact(actor, id);
  });
}

export const removeContact = (actor: UserActor, id: number): Promise<void> =>
  transaction(async () => {
    const contact = await lockContact(actor, id);
    await beforeContactsAltered.run({ actor, contactIds: [id] });
    await beforeContactRemoved.run(contact);
    await contact.destroy();
    const audience = { companyId: actor.companyId, rooms: [room.holders('contacts.read')] };
    publish('contact', audience, { action: 'delete', contactId: id });
  });
