import { mergeExtraFields } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { readFields, valuesAsExtraInfo } from '../fields/index.ts';
import { primaryAddressOf, primaryIdentityChanged, primaryIdentityIdOf } from '../identities/index.ts';
import { hasOwnName, type Contact } from './Contact.ts';
import { externalIdsOf } from './externalIds.ts';

export interface ContactMerge {
  actor: Actor;
  kept: Contact;
  absorbed: Contact;
}

/** Whatever refers to the absorbed contact moves to the kept one here. */
export const contactsMerging = extensionPoint<ContactMerge>();

/** Both must be locked. What only the absorbed contact knew is kept, and replies go where they went for `reached`. */
export async function mergeContacts(
  actor: Actor,
  { kept, absorbed }: Omit<ContactMerge, 'actor'>,
  reached?: Contact,
): Promise<void> {
  reached ??= !kept.number && (await primaryAddressOf(absorbed.id)) ? absorbed : kept;
  const savedName = kept.savedName ?? absorbed.savedName;
  const clashing = Object.entries(absorbed.fields).filter(
    ([id, value]) => (kept.fields[Number(id)] ?? value) !== value,
  );
  const displaced = valuesAsExtraInfo(await readFields(actor), Object.fromEntries(clashing))
    // Under the field's own name, it would fill the field once that was emptied.
    .map(({ name, value }) => ({ name: `${name} (2)`, value }));
  const [externalId = null, ...mergedExternalIds] = [kept, absorbed].flatMap(externalIdsOf);
  if (absorbed.externalId) await absorbed.update({ externalId: null });
  await kept.update({
    externalId,
    mergedExternalIds,
    name: [kept, absorbed].find(hasOwnName)?.name ?? savedName ?? kept.name,
    savedName,
    number: kept.number || absorbed.number,
    email: kept.email || absorbed.email,
    extraInfo: mergeExtraFields(kept.extraInfo, absorbed.extraInfo, displaced),
    fields: { ...absorbed.fields, ...kept.fields },
    tagIds: [...new Set([...kept.tagIds, ...absorbed.tagIds])],
    ownerId: kept.ownerId ?? absorbed.ownerId,
    storeId: kept.storeId ?? absorbed.storeId,
    origin: [kept, absorbed].toSorted((a, b) => a.id - b.id).find(({ origin }) => origin)?.origin ?? null,
    isBotDisabled: kept.isBotDisabled || absorbed.isBotDisabled,
    connectionId: kept.connectionId ?? absorbed.connectionId,
    profilePicUrl: kept.profilePicUrl ?? absorbed.profilePicUrl,
    pictureId: kept.pictureId ?? absorbed.pictureId,
    isBlocked: kept.isBlocked || absorbed.isBlocked,
  });
  const formerIds = await mergeIdentities(kept, absorbed, reached);
  await contactsMerging.run({ actor, kept, absorbed });
  await primaryIdentityChanged.run({ contactId: kept.id, formerIds, isMerge: true });
  await absorbed.destroy();
  publish(
    'contact',
    { companyId: kept.companyId, rooms: [room.holders('contacts.read')] },
    { action: 'delete', contactId: absorbed.id },
  );
}

/** Gives the ids of those that are no longer primary. */
async function mergeIdentities(kept: Contact, absorbed: Contact, reached: Contact): Promise<number[]> {
  // A ticket and the identity that it answers have one contact, and they move one after the other.
  await query(sql`SET CONSTRAINTS ticket_identity DEFERRED`);
  const former = await query<{ id: number }>(sql`
    UPDATE identities SET is_primary = false
    WHERE contact_id = ${(reached === kept ? absorbed : kept).id} AND is_primary
      AND ${primaryIdentityIdOf(sql`${reached.id}`)} IS NOT NULL
    RETURNING id`);
  await query(sql`UPDATE identities SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
  return former.map(({ id }) => id);
}
