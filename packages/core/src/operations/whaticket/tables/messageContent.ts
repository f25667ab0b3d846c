import { locationBody, place, type MediaType } from '@balcao/contracts';
import { z } from 'zod';
import type { MessageContent } from '../../../channels/transport/index.ts';
import { contentOfCards, readCard, withCardsRead } from '../../../inbox/messages/index.ts';
import { cleanFileName, UNKNOWN_TYPE } from '../../../infra/files/index.ts';
import type { OldFile, Row } from '../../moveIn/index.ts';

const maybe = <Value>(schema: z.ZodType<Value>) => schema.optional().catch(undefined);
const card = z.object({ displayName: maybe(z.string()), vcard: maybe(z.string()) });

/** What we read of any part of Baileys' raw message. */
const rawPart = z.object({
  fileName: maybe(z.string()),
  width: maybe(z.number()),
  height: maybe(z.number()),
  seconds: maybe(z.number()),
  ptt: maybe(z.boolean()),
  degreesLatitude: maybe(z.number()),
  degreesLongitude: maybe(z.number()),
  name: maybe(z.string()),
  address: maybe(z.string()),
  contacts: maybe(z.array(card)),
  options: maybe(z.array(z.object({ optionName: z.string() }))),
  key: maybe(z.object({ id: z.string() })),
  text: maybe(z.string()),
});
type RawPart = z.output<typeof rawPart> & { kind?: string };

/** The message inside whatever wraps it: disappearing, seen once, or a document with a caption. */
function partIn(wrapper: unknown): RawPart {
  const parts = Object.entries((wrapper as { message?: object } | null | undefined)?.message ?? {});
  const [kind, part] =
    parts.find(([name]) => /Message(V\d)?$/.test(name) && !name.startsWith('senderKey')) ?? [];
  if ((part as { message?: object } | null | undefined)?.message) return partIn(part);
  return { ...rawPart.safeParse(part).data, kind };
}

export const rawPartOf = (row: Row): RawPart => partIn(row.json('dataJson'));

const PLAIN_KINDS = ['chat', 'conversation', 'extendedTextMessage'];
const SHOWN_KINDS: MediaType[] = ['image', 'video', 'audio', 'sticker'];
/** What the family writes as the text of a file that has no caption. */
const NO_CAPTION = ['-', 'Áudio', 'sticker'];

export async function contentOf(row: Row, body: string): Promise<MessageContent & { file?: OldFile | null }> {
  const kind = row.text('mediaType');
  if (row.text('mediaUrl')) return mediaOf(row, kind, body);
  if (kind === 'call_log') return { mediaType: kind, body: '', details: { call: { isVideo: false } } };
  const special = body.startsWith('{"ticketzvCard"')
    ? ticketzCardsOf(row)
    : !PLAIN_KINDS.includes(kind) && objectOf(rawPartOf(row), kind, body);
  if (!special && !body) row.change('it has nothing that can be shown');
  return special ? withCardsRead(row, special) : { mediaType: body ? 'chat' : 'unsupported', body };
}

/** Ticketz keeps contact cards as JSON, in place of the text. */
function ticketzCardsOf(row: Row): MessageContent | undefined {
  const cards = z.object({ ticketzvCard: z.array(card).min(1) }).safeParse(row.json('body'))
    .data?.ticketzvCard;
  if (!cards) row.change('its contact card cannot be read, and is kept as text');
  return cards && contentOfCards(cards.map(readCard));
}

async function mediaOf(row: Row, kind: string, body: string) {
  const { kind: rawKind, fileName, width, height, seconds, ptt } = rawPartOf(row);
  const file = await row.file('mediaUrl', { name: fileName });
  const storedName = cleanFileName(row.text('mediaUrl'));
  const name = file?.name ?? (fileName ? cleanFileName(fileName) : storedName);
  const media = {
    name,
    mimeType: file?.mimeType ?? UNKNOWN_TYPE,
    size: file?.size ?? 0,
    width,
    height,
    seconds,
  };
  const shownAs =
    rawKind === 'stickerMessage' ? 'sticker' : SHOWN_KINDS.find((shown) => kind.startsWith(shown));
  return {
    mediaType: shownAs ?? 'application',
    body: [...NO_CAPTION, name, storedName].includes(body) ? '' : body,
    details: { media: { ...media, ...(ptt && { isVoiceNote: true }) } },
    file,
  } as const;
}

function objectOf(part: RawPart, kind: string, body: string): MessageContent | undefined {
  if (/location/i.test(kind)) {
    const [, north, east] = /maps\?q=(-?[\d.]+)(?:%2C|,)(-?[\d.]+)/.exec(body) ?? [];
    const { data: location } = place.safeParse({
      latitude: part.degreesLatitude ?? Number(north),
      longitude: part.degreesLongitude ?? Number(east),
      name: part.name?.slice(0, 200).toWellFormed() || undefined,
      address: part.address?.slice(0, 500).toWellFormed() || undefined,
    });
    if (location)
      return { mediaType: 'locationMessage', body: locationBody(location), details: { location } };
  }
  const written = /contact|vcard/.test(kind)
    ? body.split(/(?=BEGIN:VCARD)/).filter((text) => text.startsWith('BEGIN'))
    : [];
  const cards = (part.contacts ?? written.map((vcard) => ({ vcard }))).map(readCard);
  if (cards.length > 0) return contentOfCards(cards);

  const options = part.options?.map(({ optionName }) => optionName);
  return options && { mediaType: 'poll', body: part.name ?? '', details: { poll: { options } } };
}
