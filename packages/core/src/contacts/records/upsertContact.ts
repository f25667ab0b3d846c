import { isDeepStrictEqual } from 'node:util';
import type { ContactUpsert } from '@balcao/contracts';
import { assertOwned } from '../../accounts/crud/index.ts';
import { readTypedNumber } from '../../accounts/settings/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { sql, updateRecord, type FieldsOf } from '../../infra/database/index.ts';
import { readFields, valuesByKey, withValues } from '../fields/index.ts';
import { allowNewNumber } from './changeContact.ts';
import type { Contact } from './Contact.ts';
import { saveWithNumber } from './contactNumber.ts';
import { readGivenValues } from './contactValues.ts';
import { publishContact } from './findOrCreateContact.ts';
import { addUnmatchedContact, inTurnToMatch, matchContact } from './matchContact.ts';

/** Changes only what it is given. */
export const upsertContact = (actor: UserActor, given: ContactUpsert) =>
  inTurnToMatch(actor, async () => {
    const { number: typed, fields: values, tagIds = [], externalId, ...plain } = given;
    const number = typed && (await readTypedNumber(actor, typed));
    const { contact: found, hasNumber } = await matchContact(actor, {
      externalId,
      number,
      email: plain.email,
    });
    const own = values || Object.keys(found?.fields ?? {}).length > 0 ? await readFields(actor) : [];
    const newTagIds = tagIds.filter((id) => !found?.tagIds.includes(id));
    await assertOwned(actor, plain);
    for (const tagId of newTagIds) await assertOwned(actor, { tagId });

    const changes = {
      ...plain,
      externalId: found?.externalId ?? externalId,
      tagIds: [...(found?.tagIds ?? []), ...newTagIds],
      fields: withValues(found?.fields ?? {}, values ? readGivenValues(own, values) : {}),
    };
    const contact = found
      ? await change(actor, found, changes, hasNumber ? undefined : number)
      : await addUnmatchedContact(actor, { ...changes, number });
    const stored = contact.get() as Required<FieldsOf<Contact>>;
    return { ...stored, fields: valuesByKey(own, contact.fields), isNew: !found };
  });

async function change(actor: UserActor, contact: Contact, wanted: FieldsOf<Contact>, number?: string) {
  const changes = Object.entries(wanted).filter(
    ([name, value]) => value !== undefined && !isDeepStrictEqual(value, contact.get(name)),
  );
  if (changes.length > 0)
    await updateRecord(contact, Object.fromEntries(changes), (changed) => sql`SELECT FROM ${changed}`);
  if (number) {
    await allowNewNumber(actor, contact);
    await saveWithNumber(contact, { number });
  }
  if (changes.length > 0 || number) publishContact(contact);
  return contact;
}
