import { deleteHandledArrivals } from '../../channels/transport/index.ts';
import { eraseRefusedRowsOf } from '../../contacts/imports/index.ts';
import { lockContact, removeContact, type Contact } from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { deleteUnusedFiles, removeBytes } from '../../infra/files/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { eraseMessagesWrittenBy } from '../messages/index.ts';
import { refuseHiddenTickets } from '../tickets/index.ts';
import { messagesAbout } from './exportContact.ts';

/** For a feature that keeps something about a contact that deleting it would leave behind. */
export const contactErasing = extensionPoint<Contact>();

/** More than deleting: their files go at once, and so do their words in other chats and their encryption sessions. */
export async function eraseContact(actor: UserActor, id: number): Promise<void> {
  const files = await transaction(async () => {
    const contact = await lockContact(actor, id);
    const held = await query<{ id: number | null }>(sql`
      SELECT unnest(ARRAY[file_id, fallback_file_id]) AS id FROM messages WHERE ${messagesAbout(id)} AND file_id IS NOT NULL`);
    await refuseHiddenTickets({ actor, contactIds: [id] });
    await contactErasing.run(contact);
    await eraseRefusedRowsOf(contact);
    await eraseMessagesWrittenBy(contact);
    await removeContact(actor, id);
    await deleteHandledArrivals(actor);
    askToRefetch(actor.companyId);
    return deleteUnusedFiles(sql`id = ANY(${[contact.pictureId, ...held.map((file) => file.id)]})`);
  });
  await removeBytes(files);
}
