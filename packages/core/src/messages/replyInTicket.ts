import { isOnWhatsApp, locationBody, type MediaType, type MessageDraft } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import type { StoredFile } from '../files/index.ts';
import { lockVisibleTicket, showTicket, type Ticket } from '../tickets/index.ts';
import { findMessage } from './findMessages.ts';
import { Message } from './Message.ts';
import { viewMessage, type MessageView } from './messageView.ts';
import { finalText, sendMessage, type Outgoing } from './sendMessage.ts';

/** What a phone shows in the chat itself. Anything else goes as a document. */
const SHOWN_IN_CHAT: [RegExp, MediaType][] = [
  [/^image\/(jpeg|png|webp)$/, 'image'],
  [/^video\/(mp4|3gpp)$/, 'video'],
  [/^audio\//, 'audio'],
];

/** Sends what the draft holds, a message for each part, and gives the last. */
export const replyInTicket = (
  actor: UserActor,
  ticketId: number,
  draft: MessageDraft,
  files: StoredFile[] = [],
): Promise<MessageView> =>
  transaction(async () => {
    const { clientId } = draft;
    const ticket = await lockVisibleTicket(actor, ticketId);
    const earlier = clientId && (await Message.findOne({ where: { ticketId, clientId } }));
    if (earlier) return viewMessage(earlier.id);
    if (ticket.status === 'closed') throw new AppError('ERR_TICKET_CLOSED');

    let quotedId = await quotableId(actor, ticket, draft.quotedMsg?.id);
    const parts = await partsOf(actor, ticket, draft, files);
    const last = parts.pop() ?? { mediaType: 'chat', body: await finalText(actor, ticket, '') };
    for (const part of parts) {
      await sendMessage(actor, ticket, 'agent', { ...part, quotedId });
      quotedId = undefined;
    }
    return sendMessage(actor, ticket, 'agent', { ...last, quotedId, clientId });
  });

async function partsOf(
  actor: UserActor,
  ticket: Ticket,
  draft: MessageDraft,
  files: StoredFile[],
): Promise<Outgoing[]> {
  const { location, asDocument } = draft;
  const texts = [draft.body ?? []].flat();
  const parts: Outgoing[] = [];
  for (let index = 0; index < Math.max(files.length, texts.length); index++) {
    const file = files[index];
    const text = texts[index]?.trim();
    // Clients of this API send a file's name in place of a missing caption.
    const body = text && text !== file?.name ? await finalText(actor, ticket, text) : '';
    const attachment = file && attachmentOf(file, asDocument);
    const isCaption = attachment && attachment.mediaType !== 'audio';
    if (body && !isCaption) parts.push({ mediaType: 'chat', body });
    if (attachment) parts.push({ ...attachment, body: isCaption ? body : '' });
  }
  if (location)
    parts.push({ mediaType: 'locationMessage', body: locationBody(location), details: { location } });
  return parts;
}

export function attachmentOf(
  { id, name, mimeType, size }: StoredFile,
  asDocument = false,
): Omit<Outgoing, 'body'> {
  const mediaType =
    (!asDocument && SHOWN_IN_CHAT.find(([pattern]) => pattern.test(mimeType))?.[1]) || 'application';
  return {
    mediaType,
    fileId: id,
    details: { media: { name, mimeType, size, ...(mediaType === 'audio' && { isVoiceNote: true }) } },
  };
}

async function quotableId(
  actor: UserActor,
  { contactId }: Ticket,
  id: number | undefined,
): Promise<number | undefined> {
  if (id === undefined) return undefined;
  const { ticketId } = await findMessage(actor, id);
  const isInChat = (await showTicket(actor, { id: ticketId })).contactId === contactId;
  if (!isInChat) throw new AppError('ERR_MESSAGE_NOT_ON_WHATSAPP');
  // It may have been deleted while the reply was being written, and the reply should still go.
  return isOnWhatsApp(await viewMessage(id)) ? id : undefined;
}
