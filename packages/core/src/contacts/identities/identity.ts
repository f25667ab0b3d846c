import type { ChannelName } from '@balcao/contracts';
import type { Address } from '../../channels/transport/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';

/** The kind of identity that each of WhatsApp's fields of an address gives. These names are stored. */
const KINDS = {
  number: 'number',
  lid: 'lid',
  userId: 'user',
  group: 'group',
} as const satisfies Record<WhatsAppField, string>;

type WhatsAppField = Exclude<keyof Address, 'account'>;

export const WHATSAPP_KINDS: string[] = Object.values(KINDS);

/** The scope of a sender who failed authentication. It is stored. */
export const FAILED_SCOPE = 'failed';

/** One name by which a channel knows a person or a group. */
export interface IdentityName {
  kind: (typeof KINDS)[WhatsAppField] | ChannelName;
  /** Within what the value is unique, such as one page or one site. Empty where it means the same everywhere. */
  scope: string;
  /** A phone number is in its canonical form. */
  value: string;
}

export interface Identity extends IdentityName {
  id: number;
  contactId: number;
  label: string | null;
  /** The channel or the company says that it is this contact's. Any other leads to no contact and to no data. */
  isVerified: boolean;
  /** It is a name of the WhatsApp account that the contact last wrote from, which a new ticket there answers. */
  isPrimary: boolean;
  /** Where to send, as the channel last gave it. The names of one account share it. Null until the channel has confirmed it. */
  address: Address | null;
}

/** Its digest is stored for deleted contacts, so a change here would bring their history back. */
export const identityKey = ({ kind, scope, value }: IdentityName): string =>
  scope ? `${kind}:${scope}:${value}` : `${kind}:${value}`;

/** Each name once. */
export function identityNamesOf(...addresses: (Address | undefined)[]): IdentityName[] {
  const names = addresses.flatMap(namesIn);
  return [...new Map(names.map((name) => [identityKey(name), name])).values()];
}

function namesIn({ account, ...address }: Address = {}): IdentityName[] {
  if (account) return [{ kind: account.channel, scope: account.scope, value: account.id }];
  return Object.entries(KINDS).flatMap(([field, kind]) => {
    const given = address[field as WhatsAppField];
    return given ? [{ kind, scope: '', value: kind === 'number' ? canonicalNumber(given) : given }] : [];
  });
}

export const identityKeysOf = (...addresses: (Address | undefined)[]): string[] =>
  identityNamesOf(...addresses).map(identityKey);
