import { readGivenValues, lockContact, publishContact, type Contact } from '../../contacts/records/index.ts';
import { emailAddress } from '@balcao/contracts';
import { z } from 'zod';
import { assertOwned } from '../../accounts/crud/index.ts';
import { readFields, withValues } from '../../contacts/fields/index.ts';
import { addIdentities, listIdentities, namesMissingFrom } from '../../contacts/identities/index.ts';
import { isUser, type Actor } from '../../infra/access/index.ts';
import type { FieldsOf } from '../../infra/database/index.ts';
import { parseInput } from '../../infra/errors/index.ts';
import type { Action } from './runAction.ts';
import type { Ticket } from './Ticket.ts';

// The actions that change a ticket's contact.

const ownFields = z
  .object({ name: z.string().trim().min(1).max(100), email: emailAddress.or(z.literal('')) })
  .partial();

async function change(
  actor: Actor,
  { contactId }: Ticket,
  changesOf: (contact: Contact) => FieldsOf<Contact>,
): Promise<void> {
  const contact = await lockContact(actor, contactId);
  await contact.update(changesOf(contact));
  publishContact(contact);
}

/** An address that a bot was told is only the customer's word, so mail from it must not find this contact. */
async function recordAsClaimed(actor: Actor, { contactId }: Ticket, email: string): Promise<void> {
  const contact = await lockContact(actor, contactId);
  if (contact.email.toLowerCase() === email) return;
  const claims = namesMissingFrom(await listIdentities(contactId), [
    { kind: 'email', scope: '', value: email },
  ]);
  await addIdentities(contact, claims, { isVerified: false, isPrimary: false, address: null });
}

export const setFieldAction: Action<'contact.setField'> = async (actor, ticket, { key, value }) => {
  if (key === 'name' || key === 'email') {
    const changes = parseInput(ownFields, { [key]: value ?? '' });
    if (changes.email && !isUser(actor)) await recordAsClaimed(actor, ticket, changes.email);
    return change(actor, ticket, () => changes);
  }
  const values = readGivenValues(await readFields(actor), { [key]: value });
  await change(actor, ticket, ({ fields }) => ({ fields: withValues(fields, values) }));
};

export const setOwnerAction: Action<'contact.setOwner'> = async (actor, ticket, { ownerId }) => {
  await assertOwned(actor, { ownerId });
  await change(actor, ticket, () => ({ ownerId }));
};

export const tagContactAction: Action<'contact.tag'> = async (actor, ticket, { tagId }) => {
  await assertOwned(actor, { tagId });
  await change(actor, ticket, ({ tagIds }) => ({ tagIds: [...new Set([...tagIds, tagId])] }));
};

export const untagContactAction: Action<'contact.untag'> = (actor, ticket, { tagId }) =>
  change(actor, ticket, ({ tagIds }) => ({ tagIds: tagIds.filter((id) => id !== tagId) }));
