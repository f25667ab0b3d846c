import type { Message, QuotedMessage } from '@balcao/contracts';

/** A message as the server will show it once it is quoted. */
export function quoteOf({ id, ticketId, fromMe, contact, body, mediaType, details }: Message): QuotedMessage {
  const text = mediaType === 'application' ? (details.media?.name ?? '') : body;
  return { id, ticketId, fromMe, mediaType, authorName: contact?.name ?? null, body: text.slice(0, 255) };
}
