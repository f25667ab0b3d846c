import type { MessageDetails } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import type { MessageContent } from '../../channels/transport/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { readPhoneNumber } from '../../infra/phoneNumbers/index.ts';

export type Card = NonNullable<MessageDetails['cards']>[number];

/** The name and numbers of a vCard. */
export function readCard({
  displayName,
  vcard,
}: {
  displayName?: string | null;
  vcard?: string | null;
}): Card {
  const lines = (vcard ?? '').replace(/\r?\n[ \t]/g, '').split(/\r?\n/);
  const valueOf = (line: string) => line.slice(line.indexOf(':') + 1);
  const fullName = valueOf(lines.find((line) => /^FN[;:]/i.test(line)) ?? '').replace(/\\(.)/g, '$1');
  const phones = lines
    .filter((line) => /^(\w+\.)?TEL[;:]/i.test(line))
    .map((line) => ({ id: /waid=(\d+)/i.exec(line)?.[1], written: valueOf(line) }));
  return cardOf((displayName || fullName).trim(), phones);
}

const distinct = (texts: (string | undefined)[]) => [...new Set(texts.flatMap((text) => text || []))];

/** WhatsApp's own id of a number, where it gives one, is the better form. The rest waits for `withCardsRead`. */
export function cardOf(name: string, phones: { id?: string; written: string }[]): Card {
  const otherNumbers = distinct(phones.map(({ id, written }) => (id ? '' : written.trim().slice(0, 50))));
  const numbers = distinct(phones.map(({ id }) => id?.replace(/\D/g, '')));
  return { name, numbers, ...(otherNumbers.length > 0 && { otherNumbers }) };
}

const escaped = (text: string) => text.replace(/[\\;,]/g, '\\$&').replace(/[\r\n]+/g, ' ');

export function writeCard({ name, numbers, otherNumbers = [] }: Card): {
  displayName: string;
  vcard: string;
} {
  const phones = [
    ...numbers.map((number) => `TEL;type=CELL;waid=${number}:+${number}`),
    ...otherNumbers.map((written) => `TEL:${escaped(written)}`),
  ];
  return {
    displayName: name,
    vcard: ['BEGIN:VCARD', 'VERSION:3.0', `FN:${escaped(name)}`, ...phones, 'END:VCARD'].join('\n'),
  };
}

export const contentOfCards = (cards: Card[]): MessageContent => ({
  mediaType: 'vcard',
  body: cards
    .map(({ name, numbers, otherNumbers = [] }) => [name, ...numbers, ...otherNumbers].join(' ').trim())
    .join('\n'),
  details: { cards },
});

/** A card's number is as its owner's address book had it, so it takes the company's country to read it. */
export async function withCardsRead<Content extends MessageContent>(
  actor: Actor,
  content: Content,
): Promise<Content> {
  const cards = content.details?.cards;
  if (!cards?.some(({ otherNumbers }) => otherNumbers)) return content;
  const settings = await readSettings(actor);
  const read = contentOfCards(
    cards.map(({ name, numbers, otherNumbers = [] }) =>
      cardOf(name, [
        ...numbers.map((id) => ({ id, written: id })),
        ...otherNumbers.map((written) => ({ id: readPhoneNumber(written, settings), written })),
      ]),
    ),
  );
  return { ...content, body: read.body, details: { ...content.details, ...read.details } };
}
