import type { AddressObject, ParsedMail } from 'mailparser';

export type Headed = Pick<ParsedMail, 'headerLines'>;

/** Every header of that name as it was written, topmost first. */
export const headersOf = ({ headerLines }: Headed, name: string): string[] =>
  headerLines
    .filter(({ key }) => key === name)
    .map(({ line }) =>
      line
        .slice(line.indexOf(':') + 1)
        .replace(/\s+/g, ' ')
        .trim(),
    );

export const headerOf = (mail: Headed, name: string): string => headersOf(mail, name)[0] ?? '';

/** Only those that can be written back in a header. */
export const messageIdsIn = (text: string): string[] => text.match(/<[!-;=?-~]{3,250}>/g) ?? [];

const OWN_ID = /^<([\da-f-]{36})@/;

export const messageIdOf = (ownId: string, address: string): string => `<${ownId}@${address.split('@')[1]}>`;

/** Until its sending is confirmed, a message of ours is stored under the first half of its Message-ID. */
export const storedFormsOf = (ids: string[]): string[] =>
  ids.flatMap((id) => [id, ...(OWN_ID.exec(id)?.slice(1) ?? [])]);

export interface Person {
  name: string;
  address: string;
}

const ADDRESS = /^[^\s\p{C}@<>(),;:"\\]{1,64}@[^\s\p{C}@<>(),;:"\\]{1,189}$/u;

export const peopleIn = (...headers: (AddressObject | AddressObject[] | undefined)[]): Person[] =>
  headers
    .flat()
    .flatMap((header) => header?.value ?? [])
    .flatMap((entry) => entry.group ?? [entry])
    .map(({ name, address = '' }) => ({
      name: name
        .replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '')
        .trim()
        .slice(0, 100),
      address: address.toLowerCase(),
    }))
    .filter(({ address }) => ADDRESS.test(address));

const REPLY_PREFIXES = /^(?:(?:re|res|ref|aw|sv) ?(?:\[\d+\])?: ?)+/i;

export const subjectOf = ({ subject = '' }: Pick<ParsedMail, 'subject'>): string =>
  subject.slice(0, 1000).replace(/\s+/g, ' ').trim().replace(REPLY_PREFIXES, '').slice(0, 255);
