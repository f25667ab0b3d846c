import type { Actor } from '../access/index.ts';
import { forgetHandledArrivals } from '../channels/index.ts';
import { lockContact, removeContact, type Contact } from '../contacts/index.ts';
import { query, sql, transaction } from '../database/index.ts';
import { deleteUnusedFiles, removeBytes } from '../files/index.ts';
import { askToRefetch } from '../live/index.ts';
import { eraseWritingsOf } from '../messages/index.ts';
import { step } from '../runtime/index.ts';
import { messagesAbout } from './exportContact.ts';

/** For a feature that keeps something about a contact that deleting it would leave behind. */
export const contactErasing = step<Contact>();

/** More than deleting: their files go at once, and so does what they wrote in groups. */
export async function eraseContact(actor: Actor, id: number): Promise<void> {
  const files = await transaction(async () => {
    const contact = await lockContact(actor, id);
    const held = await query<{ id: number | null }>(sql`
      SELECT unnest(ARRAY[file_id, fallback_file_id]) AS id FROM messages WHERE ${messagesAbout(id)} AND file_id IS NOT NULL`);
    await contactErasing.run(contact);
    await eraseWritingsOf(contact);
    await removeContact(actor, id);
    await forgetHandledArrivals(actor);
    askToRefetch(actor.companyId);
    return deleteUnusedFiles(sql`id = ANY(${[contact.pictureId, ...held.map((file) => file.id)]})`);
  });
  await removeBytes(files);
}
