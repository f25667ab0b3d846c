import { changesTo, type ContactDraft, type fullContact } from '@balcao/contracts';
import type { z } from 'zod';
import { recordAuditEntry } from '../../accounts/audit/index.ts';
import { assertOwned } from '../../accounts/crud/index.ts';
import { Connection } from '../../channels/connections/index.ts';
import { withMakersSight, type Actor, type Member, type UserActor } from '../../infra/access/index.ts';
import { query, sql, transaction, type FieldsOf } from '../../infra/database/index.ts';
import { parseInput } from '../../infra/errors/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { readFields, valuesAsExtraInfo, valuesByKey } from '../fields/index.ts';
import { accountsAmong, listIdentities } from '../identities/index.ts';
import { Contact } from './Contact.ts';
import { checkTypedNumber, saveWithNumber } from './contactNumber.ts';
import { valuesAfter } from './contactValues.ts';
import { setExternalId } from './externalIds.ts';
import { findContact, lockContact } from './findContact.ts';
import { publishContact } from './findOrCreateContact.ts';

export const beforeContactRemoved = extensionPoint<Contact>();

/** A user is about to change where these contacts' messages go, by a merge, a new number or a deletion. */
export const beforeContactsAltered = extensionPoint<{ actor: Member; contactIds: number[] }>();

export type ContactRecord = z.input<typeof fullContact>;

export async function showContact(actor: Actor, id: number): Promise<ContactRecord> {
  const contact = await findContact(actor, id);
  const fields = await readFields(actor);
  const identities = await listIdentities(id);
  return {
    ...(contact.get() as Required<FieldsOf<Contact>>),
    fields: valuesByKey(fields, contact.fields),
    extraInfo: [...valuesAsExtraInfo(fields, contact.fields), ...contact.extraInfo],
    otherInfo: contact.extraInfo,
    identities,
    accounts: accountsAmong(identities),
    whatsapp: contact.connectionId === null ? null : await Connection.findByPk(contact.connectionId),
  };
}

async function applyDraft(contact: Contact, draft: Partial<ContactDraft>): Promise<void> {
  const { number: _number, fields: _fields, extraInfo: _extraInfo, otherInfo: _otherInfo, ...plain } = draft;
  await assertOwned(contact, plain);
  if (plain.externalId !== undefined) await setExternalId(contact, plain.externalId);
  for (const tagId of plain.tagIds ?? [])
    if (!contact.tagIds.includes(tagId)) await assertOwned(contact, { tagId });
  contact.set({ ...plain, ...valuesAfter(await readFields(contact), contact, draft) });
}

export async function createContact(actor: Actor, draft: ContactDraft): Promise<ContactRecord> {
  const { companyId } = actor;
  const checked = draft.number ? await checkTypedNumber(actor, draft.number) : undefined;
  return transaction(async () => {
    const row = Contact.build({ companyId, number: '', fields: {}, extraInfo: [], tagIds: [] });
    await applyDraft(row, draft);
    await (checked ? saveWithNumber(row, checked) : row.save());
    publishContact(row, 'create');
    return showContact(actor, row.id);
  });
}

export async function updateContact(
  actor: UserActor,
  id: number,
  given: Partial<ContactDraft>,
): Promise<ContactRecord> {
  const changes = parseInput(changesTo(await showContact(actor, id)), given);
  const { number } = changes;
  const checked =
    number === undefined ? undefined : await checkTypedNumber(actor, number, await findContact(actor, id));
  return transaction(async () => {
    const contact = await lockContact(actor, id);
    // A program that read the whole contact sends back the values that it did not change, fitting or not.
    const stored = valuesByKey(await readFields(actor), contact.fields);
    const fields = Object.fromEntries(
      Object.entries(changes.fields ?? {}).filter(([key, value]) => value !== stored[key]),
    );
    await applyDraft(contact, { ...changes, fields });
    if (checked && checked.number !== contact.number) await allowNewNumber(actor, contact);
    await (checked ? saveWithNumber(contact, checked) : contact.save());
    publishContact(contact);
    return showContact(actor, id);
  });
}

export async function allowNewNumber(actor: UserActor, { id }: Contact): Promise<void> {
  await beforeContactsAltered.run({ actor: withMakersSight(actor), contactIds: [id] });
  await recordAuditEntry(actor, { kind: 'change', action: 'contacts.changeNumber', subject: `#${id}` });
}

/** It tells no screen. */
export const deleteContact = (actor: Member, id: number): Promise<void> =>
  transaction(async () => {
    const contact = await lockContact(actor, id);
    await beforeContactsAltered.run({ actor, contactIds: [id] });
    await beforeContactRemoved.run(contact);
    await contact.destroy();
  });

export const removeContact = (actor: UserActor, id: number): Promise<void> =>
  transaction(async () => {
    await deleteContact(actor, id);
    const audience = { companyId: actor.companyId, rooms: [room.holders('contacts.read')] };
    publish('contact', audience, { action: 'delete', contactId: id });
  });

export async function untagContacts({ id }: { id: number }): Promise<void> {
  await query(sql`UPDATE contacts SET tag_ids = array_remove(tag_ids, ${id}) WHERE tag_ids @> ${[id]}`);
}
