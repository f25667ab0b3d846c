import { locationBody, place, type MediaType } from '@balcao/contracts';
import { cardOf, cleanFileName, contentOfCards, type MessageContent } from '@balcao/core';
import { z } from 'zod';
import { linkOf, nameOfMedia, unsupported } from '../contents.ts';
import { listOf, maybe, part, text } from '../lenient.ts';

const size = maybe(z.number().nonnegative());
const file = z.object({
  file_id: z.string(),
  file_name: text,
  mime_type: text,
  file_size: size,
  width: size,
  height: size,
  duration: size,
});
const links = listOf(part({ offset: size, length: size, url: text }));

/** In order, since an animation comes as a document too. The type is for those that state none. */
const FILES: [field: string, MediaType, mimeType: string][] = [
  ['photo', 'image', 'image/jpeg'],
  ['animation', 'video', 'video/mp4'],
  ['video', 'video', 'video/mp4'],
  ['video_note', 'video', 'video/mp4'],
  ['voice', 'audio', 'audio/ogg'],
  ['audio', 'audio', 'audio/mpeg'],
  ['sticker', 'sticker', 'image/webp'],
  ['document', 'application', 'application/octet-stream'],
];

const message = part({
  text,
  caption: text,
  entities: links,
  caption_entities: links,
  sticker: part({ emoji: text, is_animated: maybe(z.boolean()), is_video: maybe(z.boolean()) }),
  dice: part({ emoji: text }),
  location: maybe(place),
  venue: part({ title: text, address: text }),
  contact: maybe(z.object({ first_name: text, last_name: text, phone_number: text })),
  poll: maybe(z.object({ question: text, options: listOf(part({ text })) })),
  forward_origin: z.unknown().optional(),
});
type TelegramMessage = z.output<typeof message>;

const fieldsOf = z.record(z.string(), z.unknown()).catch({});
const COMMON_FIELDS = /^(message_id|from|chat|date|edit_date|reply_to_message|forward_.*)$/;

export function fileIn(item: unknown) {
  const fields = fieldsOf.parse(item);
  for (const [field, mediaType, mimeType] of FILES) {
    // A photo comes in several sizes, the largest last.
    const found = file.safeParse([fields[field]].flat().at(-1)).data;
    if (found) return { ...found, field, mediaType, mimeType: found.mime_type || mimeType };
  }
  return undefined;
}

/** What a person would see of a message. */
export function contentOf(item: unknown): MessageContent {
  const read = message.parse(item);
  const { sticker, dice } = read;
  // No browser shows a moving sticker as a picture, so its emoji stands for it.
  const isMoving = sticker.is_animated || sticker.is_video;
  const body = wordsIn(read) || dice.emoji || (isMoving ? sticker.emoji : '');
  const content =
    (isMoving ? undefined : mediaIn(item, body)) ??
    objectIn(read) ??
    (body
      ? { mediaType: 'chat', body }
      : unsupported(Object.keys(fieldsOf.parse(item)).find((name) => !COMMON_FIELDS.test(name))));
  return read.forward_origin ? { ...content, details: { ...content.details, isForwarded: true } } : content;
}

/** An address that hides behind words is written after them. */
function wordsIn(read: TelegramMessage): string {
  return [...read.entities, ...read.caption_entities].reduceRight(
    (words, { offset = 0, length = 0, url }) => {
      const end = offset + length;
      return linkOf(url) ? `${words.slice(0, end)} (${linkOf(url)})${words.slice(end)}` : words;
    },
    read.text || read.caption,
  );
}

function mediaIn(item: unknown, body: string): MessageContent | undefined {
  const found = fileIn(item);
  if (!found) return undefined;
  const { field, mediaType, mimeType, width, height, duration: seconds, file_size: size = 0 } = found;
  const name = cleanFileName(found.file_name || nameOfMedia(mediaType, mimeType));
  const media = { name, mimeType, size, width, height, seconds, isVoiceNote: field === 'voice' || undefined };
  return { mediaType, body, details: { media } };
}

function objectIn({ location: spot, venue, contact, poll }: TelegramMessage): MessageContent | undefined {
  if (spot) {
    const location = {
      ...spot,
      name: venue.title.slice(0, 200) || undefined,
      address: venue.address.slice(0, 500) || undefined,
    };
    return { mediaType: 'locationMessage', body: locationBody(location), details: { location } };
  }
  if (poll)
    return {
      mediaType: 'poll',
      body: poll.question,
      details: { poll: { options: poll.options.map((option) => option.text) } },
    };
  if (!contact) return undefined;
  const name = `${contact.first_name} ${contact.last_name}`.trim();
  return contentOfCards([cardOf(name, [{ id: '', written: contact.phone_number }])]);
}
