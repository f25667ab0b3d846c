import type { Amendment, Source } from '../channels/index.ts';
import { findContactByAddress, recogniseContact } from '../contacts/index.ts';
import { COMPANY, fieldsAfter, type Reactor } from './changes.ts';
import { findInChat, lockMessage } from './findMessages.ts';
import type { Message } from './Message.ts';
import { saveMessage } from './saveMessage.ts';

/** Applies an edit, a deletion or a reaction. False when its message has not come yet. */
export async function receiveAmendment(
  source: Source,
  amendment: Amendment,
  receivedAt: Date,
): Promise<boolean> {
  const { chat, author = chat, authorName, fromMe, change, sentAt = receivedAt } = amendment;
  const contact = await findContactByAddress(source, chat);
  const id = contact && (await findInChat(source.connectionId, contact.id, amendment.channelId));
  const message = id ? await lockMessage({ id }) : null;
  if (!message || (message.mediaType === 'ciphertext' && change.kind === 'edit')) return false;

  const writer = fromMe
    ? undefined
    : await recogniseContact(source, { address: author, name: authorName, isConfirmed: true });
  const by = writer ? { contactId: writer.id, fromMe, name: writer.name } : COMPANY;
  const fields = mayChange(by, amendment, message) && fieldsAfter(message, change, by, sentAt);
  if (fields) await saveMessage(message, fields);
  return true;
}

/** Anyone reacts, and a group's admin may delete for others. Only its writer edits a message. */
const mayChange = (by: Reactor, { change, chat }: Amendment, message: Message) =>
  change.kind === 'react' ||
  (change.kind === 'revoke' && chat.group !== undefined) ||
  (by.fromMe === message.fromMe && by.contactId === message.contactId);
