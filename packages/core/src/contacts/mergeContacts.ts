import { uniteFields } from '@balcao/contracts';
import type { Actor } from '../access/index.ts';
import { query, sql } from '../database/index.ts';
import { publish, room } from '../live/index.ts';
import { step } from '../runtime/index.ts';
import type { Contact } from './Contact.ts';

export interface ContactMerge {
  actor: Actor;
  kept: Contact;
  absorbed: Contact;
}

/** Whatever refers to the absorbed contact moves to the kept one here. */
export const contactsMerging = step<ContactMerge>();

/** Both must be locked. What only the absorbed contact knew is kept. */
export async function mergeContacts(
  actor: Actor,
  { kept, absorbed }: Omit<ContactMerge, 'actor'>,
): Promise<void> {
  await kept.update({
    name: kept.name === kept.number && absorbed.name !== absorbed.number ? absorbed.name : kept.name,
    number: kept.number || absorbed.number,
    email: kept.email || absorbed.email,
    extraInfo: uniteFields(kept.extraInfo, absorbed.extraInfo),
    connectionId: kept.connectionId ?? absorbed.connectionId,
    profilePicUrl: kept.profilePicUrl ?? absorbed.profilePicUrl,
    pictureId: kept.pictureId ?? absorbed.pictureId,
    isBlocked: kept.isBlocked || absorbed.isBlocked,
    address: kept.number ? kept.address : (absorbed.address ?? kept.address),
  });
  await query(sql`UPDATE contact_aliases SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
  await contactsMerging.run({ actor, kept, absorbed });
  await absorbed.destroy();
  publish(
    'contact',
    { companyId: kept.companyId, rooms: [room.everyone] },
    { action: 'delete', contactId: absorbed.id },
  );
}
