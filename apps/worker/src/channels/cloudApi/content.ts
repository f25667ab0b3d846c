import { locationBody, place, type MediaType, type MessageDetails } from '@balcao/contracts';
import { cleanFileName, contentOfCards, type MessageContent } from '@balcao/core';
import { z } from 'zod';
import { nameOfMedia, UNSUPPORTED } from '../contents.ts';
import { ANSWER_MARK } from './ids.ts';
import { listOf, maybe, part, text } from './lenient.ts';

const MEDIA_TYPES = new Map<string, MediaType>([
  ['image', 'image'],
  ['video', 'video'],
  ['audio', 'audio'],
  ['sticker', 'sticker'],
  ['document', 'application'],
]);

const media = part({ id: text, mime_type: text, caption: text, filename: text, voice: maybe(z.boolean()) });
const reply = maybe(z.object({ id: text, title: text }));

const message = part({
  text: part({ body: text }),
  button: part({ text }),
  interactive: part({ button_reply: reply, list_reply: reply, nfm_reply: part({ response_json: text }) }),
  location: maybe(z.object({ ...place.shape, name: text, address: text })),
  contacts: listOf(
    part({ name: part({ formatted_name: text }), phones: listOf(part({ phone: text, wa_id: text })) }),
  ),
  order: part({
    text,
    product_items: listOf(
      part({ product_retailer_id: text, quantity: text, item_price: text, currency: text }),
    ),
  }),
  context: part({ forwarded: maybe(z.boolean()), frequently_forwarded: maybe(z.boolean()) }),
  referral: maybe(z.object({ source_id: text, headline: text, body: text, source_url: text })),
});
type MetaMessage = z.output<typeof message>;

export function mediaPartOf(item: unknown) {
  const { type } = part({ type: text }).parse(item);
  const mediaType = MEDIA_TYPES.get(type);
  const found = mediaType && media.parse((item as Record<string, unknown>)[type]);
  return mediaType && found?.id ? { ...found, mediaType } : undefined;
}

/** What a person would see of a message. */
export function contentOf(item: unknown): MessageContent {
  const read = message.parse(item);
  const { context, referral } = read;
  const content = textIn(read) ?? mediaIn(item) ?? objectIn(read) ?? UNSUPPORTED;
  const details: MessageDetails = {
    ...content.details,
    ...((context.forwarded || context.frequently_forwarded) && { isForwarded: true }),
    ...(referral && {
      ad: {
        id: referral.source_id,
        title: referral.headline,
        text: referral.body,
        url: referral.source_url.startsWith('https://') ? referral.source_url : '',
      },
    }),
  };
  return { ...content, details };
}

function textIn({ text: written, button, interactive, order }: MetaMessage): MessageContent | undefined {
  const pressed = interactive.button_reply ?? interactive.list_reply;
  const choice = pressed?.id.startsWith(ANSWER_MARK)
    ? pressed.id.slice(ANSWER_MARK.length)
    : pressed?.title || button.text;
  if (choice) return { mediaType: 'chat', body: choice, details: { isChoice: true } };
  const ordered = order.product_items.map(
    (item) => `${item.quantity} × ${item.product_retailer_id} (${item.currency} ${item.item_price})`,
  );
  const body = [written.body, order.text, ...ordered, ...answersIn(interactive.nfm_reply.response_json)]
    .filter(Boolean)
    .join('\n');
  return body ? { mediaType: 'chat', body } : undefined;
}

/** A form that the customer filled in, a line for each field. */
function answersIn(json: string): string[] {
  try {
    const { flow_token: _, ...answers } = JSON.parse(json || '{}') as Record<string, unknown>;
    return Object.entries(answers).map(
      ([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
    );
  } catch {
    return [json];
  }
}

function mediaIn(item: unknown): MessageContent | undefined {
  const found = mediaPartOf(item);
  if (!found) return undefined;
  const { mediaType, caption, filename, voice } = found;
  const mimeType = found.mime_type.split(';')[0] || 'application/octet-stream';
  // The size is known only once it is downloaded.
  const facts = { name: cleanFileName(filename || nameOfMedia(mediaType, mimeType)), mimeType, size: 0 };
  return { mediaType, body: caption, details: { media: { ...facts, ...(voice && { isVoiceNote: true }) } } };
}

function objectIn({ location: spot, contacts }: MetaMessage): MessageContent | undefined {
  if (spot) {
    const location = {
      ...spot,
      name: spot.name.slice(0, 200) || undefined,
      address: spot.address.slice(0, 500) || undefined,
    };
    return { mediaType: 'locationMessage', body: locationBody(location), details: { location } };
  }
  const cards = contacts.map(({ name, phones }) => ({
    name: name.formatted_name,
    numbers: [...new Set(phones.map(({ phone, wa_id }) => (wa_id || phone).replace(/\D/g, '')))].filter(
      Boolean,
    ),
  }));
  return cards.length > 0 ? contentOfCards(cards) : undefined;
}
