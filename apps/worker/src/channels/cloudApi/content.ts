import { locationBody, place, type MediaType, type MessageDetails } from '@balcao/contracts';
import { cardOf, cleanFileName, contentOfCards, type MessageContent } from '@balcao/core';
import { z } from 'zod';
import { contentOfOrder, inLines, asPrice, nameOfMedia, unsupported } from '../contents.ts';
import { listOf, maybe, part, text } from '../lenient.ts';
import { ANSWER_MARK } from '../meta/index.ts';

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
  type: text,
  unsupported: part({ type: text }),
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
  context: part({
    forwarded: maybe(z.boolean()),
    frequently_forwarded: maybe(z.boolean()),
    referred_product: part({ product_retailer_id: text }),
  }),
  referral: maybe(
    z.object({ source_id: text, ctwa_clid: text, headline: text, body: text, source_url: text }),
  ),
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
  const content =
    textIn(read) ??
    orderIn(read) ??
    mediaIn(item) ??
    objectIn(read) ??
    unsupported(read.unsupported.type || read.type);
  const code = context.referred_product.product_retailer_id;
  const details: MessageDetails = {
    ...content.details,
    ...(code && { product: { code, note: '', title: '', description: '' } }),
    ...((context.forwarded || context.frequently_forwarded) && { isForwarded: true }),
    ...(referral && {
      ad: {
        id: referral.source_id,
        ...(referral.ctwa_clid && { clickId: referral.ctwa_clid }),
        title: referral.headline,
        text: referral.body,
        url: referral.source_url.startsWith('https://') ? referral.source_url : '',
      },
    }),
  };
  return { ...content, details };
}

function textIn({ text: written, button, interactive }: MetaMessage): MessageContent | undefined {
  const pressed = interactive.button_reply ?? interactive.list_reply;
  const choice = pressed?.id.startsWith(ANSWER_MARK)
    ? pressed.id.slice(ANSWER_MARK.length)
    : pressed?.title || button.text;
  if (choice) return { mediaType: 'chat', body: choice, details: { isChoice: true } };
  const body = inLines(written.body, ...answersIn(interactive.nfm_reply.response_json));
  return body ? { mediaType: 'chat', body } : undefined;
}

function orderIn({ order }: MetaMessage): MessageContent | undefined {
  const items = order.product_items.map(({ product_retailer_id: code, quantity, item_price, currency }) => ({
    code,
    quantity: /^\d{1,9}$/.test(quantity) ? Number(quantity) : 1,
    price: asPrice(Number(item_price), currency),
  }));
  if (items.length === 0 && !order.text) return undefined;
  const currency = items[0]?.price?.currency;
  const sum = items.reduce((total, { quantity, price }) => total + quantity * (price?.amount ?? 0), 0);
  return contentOfOrder({
    note: order.text,
    itemCount: items.reduce((count, { quantity }) => count + quantity, 0),
    items,
    // An item without a price, or in another currency, would make it wrong.
    total: items.every(({ price }) => price?.currency === currency) ? asPrice(sum, currency) : undefined,
  });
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
  const cards = contacts.map(({ name, phones }) =>
    cardOf(
      name.formatted_name,
      phones.map(({ phone, wa_id }) => ({ id: wa_id, written: phone })),
    ),
  );
  return cards.length > 0 ? contentOfCards(cards) : undefined;
}
