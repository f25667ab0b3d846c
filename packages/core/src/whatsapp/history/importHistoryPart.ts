import { readSettings } from '../../accounts/settings/index.ts';
import {
  underLease,
  wakeArrivalsAwaiting,
  type HistoryPart,
  type Lease,
  type PastChat,
  type PastNames,
} from '../../channels/transport/index.ts';
import { identitiesNamed, identityNamesOf } from '../../contacts/identities/index.ts';
import { findOrCreateContact } from '../../contacts/records/index.ts';
import { storeChatTimer } from '../../inbox/messages/index.ts';
import { prepared, query, sql, storable, withBatchCache } from '../../infra/database/index.ts';
import { withCause } from '../../infra/events/index.ts';
import { withoutDeleted } from './deletions.ts';
import { placeInTickets, updateTickets } from './pastTickets.ts';
import { fillStubs, storeMessages, withoutKnown } from './storeMessages.ts';

/**
 * Stores a part of a phone's history. Its messages are not events, so they wake nothing and count in no
 * report. Doing it twice changes nothing.
 */
export const importHistoryPart = (lease: Lease, fileId: number, part: HistoryPart): Promise<void> =>
  underLease(lease, () =>
    withCause('import', () =>
      withBatchCache(() =>
        part.type === 'chat' ? importChat(lease, fileId, storable(part)) : importNames(lease, storable(part)),
      ),
    ),
  );

async function importChat(lease: Lease, fileId: number, past: PastChat): Promise<void> {
  const { chat: address, name, savedName } = past;
  const { connectionId } = lease;
  if (address.group && (await readSettings(lease)).CheckMsgIsGroup === 'enabled') return;
  const wanted = await withoutDeleted(lease, past);
  if (wanted.length === 0) return;

  const contact = await findOrCreateContact(lease, {
    address,
    name,
    savedName,
    connectionId,
    isConfirmed: true,
    isQuiet: true,
  });
  const conversation = { contactId: contact.id, connectionId };
  if (past.timer) await storeChatTimer(conversation, past.timer.seconds, past.timer.at);
  const messages = await withoutKnown(conversation, wanted);
  if (messages.length < wanted.length) await fillStubs(connectionId, wanted);
  // Edits and deletions do not wait for the history to be in.
  await wakeArrivalsAwaiting(
    connectionId,
    wanted.map(({ channelId }) => channelId),
  );
  if (messages.length === 0) return;

  const { placed, isNewChat } = await placeInTickets(lease, conversation, messages);
  await storeMessages(lease, contact, placed);
  // What has been here before was dealt with here, whatever the phone still shows.
  await updateTickets(placed, messages.at(-1) === past.messages.at(-1) ? past.unread : 0);
  await query(
    prepared(sql`
      UPDATE history_files SET chats = chats + ${Number(isNewChat)}, messages = messages + ${messages.length}
      WHERE id = ${fileId}`),
  );
}

/** Only for those who have none yet. */
async function importNames({ companyId }: Lease, { people }: PastNames): Promise<void> {
  for (const { address, name } of people) {
    await query(
      prepared(sql`
        UPDATE contacts SET name = ${name.trim()} WHERE name IN ('', number, saved_name) AND id = (
          SELECT contact_id FROM identities WHERE ${identitiesNamed({ companyId }, identityNamesOf(address))} LIMIT 1)`),
    );
  }
}
