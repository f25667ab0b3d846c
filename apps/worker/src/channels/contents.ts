import {
  mapLinkOf,
  maxFileBytes,
  writePrice,
  type Abilities,
  type MediaType,
  type MessageDetails,
  type Price,
} from '@balcao/contracts';
import { PermanentSendError, type MessageContent } from '@balcao/core';

// So that a message reads the same whichever channel brought it.

export const UNSUPPORTED: MessageContent = { mediaType: 'unsupported', body: '' };

/** The sender chooses the kind's name, which goes on into metrics and reports. */
export const unsupported = (kind = ''): MessageContent => ({
  ...UNSUPPORTED,
  details: { unsupportedKind: /^[a-z]\w{0,49}$/i.test(kind) ? kind : 'unknown' },
});

const WORDS: Partial<Record<MediaType, string>> = {
  image: 'imagem',
  sticker: 'figurinha',
  application: 'documento',
};

/** For a file that came without a name. */
export function nameOfMedia(mediaType: MediaType, mimeType: string): string {
  const ending = /^(?:image|video|audio)\/(\w{2,4})$/
    .exec(mimeType)?.[1]
    ?.replace('mpeg', 'mp3')
    .replace('jpeg', 'jpg');
  return [WORDS[mediaType] ?? mediaType, ending].filter(Boolean).join('.');
}

export const inLines = (...lines: (string | null | undefined)[]): string => lines.filter(Boolean).join('\n');

/** What a channel that has no locations or contact cards sends as their text. */
export const wordsOf = ({ body, details }: MessageContent): string =>
  details?.location
    ? inLines(details.location.name, details.location.address, mapLinkOf(details.location))
    : body;

/** Refuses a file that the channel would not take, before it is uploaded. */
export function assertTakesFile(
  abilities: Abilities,
  { mimeType, size }: { mimeType: string; size: number },
): void {
  const most = maxFileBytes(abilities, mimeType);
  if (size > most)
    throw new PermanentSendError(most === 0 ? 'ERR_CHANNEL_FILE_TYPE' : 'ERR_CHANNEL_FILE_SIZE');
}

/** The sender chooses it, and it becomes a link in the browser. */
export function linkOf(url?: string | null): string | undefined {
  const { protocol = '', href } = URL.parse(url ?? '') ?? {};
  return /^https?:$/.test(protocol) ? href : undefined;
}

/** A catalogue may leave its prices out, which WhatsApp gives as 0. */
export const asPrice = (amount: number, currency?: string | null): Price | undefined =>
  amount > 0 && amount < 1e15 && currency && /^[A-Z]{3}$/.test(currency)
    ? { amount: Math.round(amount * 1000) / 1000, currency }
    : undefined;

/** With ordinary spaces, as somebody would search for it. */
export const priceLine = (price?: Price): string | undefined =>
  price && writePrice(price).replace(/\s/g, ' ');

export function contentOfOrder(order: NonNullable<MessageDetails['order']>): MessageContent {
  const items = (order.items ?? []).map(
    ({ quantity, code, price }) =>
      `${quantity} × ${code}${price ? ` (${price.currency} ${price.amount})` : ''}`,
  );
  const body = inLines(order.note, order.title, ...items, priceLine(order.total));
  return { mediaType: 'order', body, details: { order } };
}
