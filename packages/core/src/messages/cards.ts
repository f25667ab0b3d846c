import type { MessageDetails } from '@balcao/contracts';
import type { MessageContent } from '../channels/index.ts';

export type Card = NonNullable<MessageDetails['cards']>[number];

/** The name and numbers of a vCard. WhatsApp's own id of a number, where it gives one, is the better form. */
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
  const numbers = lines
    .filter((line) => /^(\w+\.)?TEL[;:]/i.test(line))
    .map((line) => /waid=(\d+)/i.exec(line)?.[1] ?? valueOf(line).replace(/\D/g, ''));
  return { name: (displayName || fullName).trim(), numbers: [...new Set(numbers.filter(Boolean))] };
}

export const contentOfCards = (cards: Card[]): MessageContent => ({
  mediaType: 'vcard',
  body: cards.map(({ name, numbers }) => [name, ...numbers].join(' ').trim()).join('\n'),
  details: { cards },
});
