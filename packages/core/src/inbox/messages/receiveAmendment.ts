import type { Amendment, IncomingChange, Source } from '../../channels/transport/index.ts';
import { findContactByAddress, identifyContact } from '../../contacts/records/index.ts';
import { storable } from '../../infra/database/index.ts';
import { COMPANY, fieldsAfter } from './changes.ts';
import { eraseUnsent } from './eraseUnsent.ts';
import { findInChat, lockMessage } from './findMessages.ts';
import type { Message, Reactor } from './Message.ts';
import { saveMessage } from './saveMessage.ts';

/** Applies an edit, a deletion, a reaction or a vote. False when its message has not come yet. */
export async function receiveAmendment(
  source: Source,
  amendment: Amendment,
  receivedAt: Date,
): Promise<boolean> {
  const { chat, author = chat, authorName, fromMe, change: told, sentAt = receivedAt } = amendment;
  const contact = await findContactByAddress(source, chat);
  const id = contact && (await findInChat(source.connectionId, contact.id, amendment.channelId));
  const message = id ? await lockMessage({ id }) : null;
  const needsContent = told.kind !== 'react' && told.kind !== 'revoke';
  if (!message || (message.mediaType === 'ciphertext' && needsContent)) return false;

  const writer = fromMe
    ? undefined
    : await identifyContact(source, { address: author, name: authorName, isConfirmed: true });
  const by = writer ? { contactId: writer.contact.id, fromMe, name: writer.contact.name } : COMPANY;
  const change =
    told.kind === 'sealed' ? storable(told.open(message, writer?.identities[0]?.address ?? {})) : told;
  if (!change || !mayChange(by, change, message, chat.group !== undefined)) return true;
  if (change.kind === 'erase') await eraseUnsent(message);
  else {
    const fields = fieldsAfter(message, change, by, sentAt);
    if (fields) await saveMessage(message, fields);
  }
  return true;
}

/** Anyone reacts and votes, and a group's admin may delete for others. Only its writer edits a message. */
const mayChange = (by: Reactor, { kind }: IncomingChange, message: Message, isInGroup: boolean) =>
  kind === 'react' ||
  kind === 'vote' ||
  (kind === 'revoke' && isInGroup) ||
  (by.fromMe === message.fromMe && by.contactId === message.contactId);
