import { z } from 'zod';
import {
  emailAddress,
  nullableIdOf,
  resource,
  typedPhone,
  wholeUnlessPaged,
} from '../../infra/endpoint/index.ts';
import { stopWith } from '../../infra/errors/index.ts';
import { catalogueName, namedRecord, optionalCrmId, recordBase } from './fields.ts';

const NO_STORE = { pt: 'Selecione uma loja.', en: 'Choose a store.', es: 'Elige una tienda.' };

const listedPhone = typedPhone.meta({
  description:
    "With its area code. Only the digits are kept, after a `+` and the country code if it is not the company's.",
  examples: ['(11) 98888-0000'],
});

const listed = z.object({
  ...recordBase,
  crmId: z.string(),
  name: z.string(),
  phone: z.string(),
  isActive: z.boolean(),
});

const storeAccess = { read: 'directory.read', manage: 'stores.manage' } as const;

const drafted = z.object({
  name: catalogueName,
  phone: listedPhone,
  crmId: optionalCrmId,
  isActive: z.boolean().optional(),
});

export const stores = resource({
  name: 'store',
  path: '/stores',
  listKey: 'stores',
  ...storeAccess,
  record: listed.extend({ address: z.string() }).meta({ id: 'Store' }),
  draft: drafted.extend({ address: z.string().trim().min(1).max(300) }),
});
export type Store = z.output<typeof stores.record>;

export const storeEndpoints = { ...stores.endpoints, list: wholeUnlessPaged(stores.endpoints.list) };

export const sellers = resource({
  name: 'seller',
  path: '/sellers',
  listKey: 'sellers',
  ...storeAccess,
  record: listed
    .extend({
      email: z.string().describe('Quotes sent by the user with this e-mail are credited to the seller.'),
      storeId: z.int().nullable(),
      store: namedRecord.nullable(),
    })
    .meta({ id: 'Seller' }),
  draft: drafted.extend({
    email: emailAddress,
    storeId: nullableIdOf('store').refine((id) => id !== null, stopWith(NO_STORE)),
  }),
});
export type Seller = z.output<typeof sellers.record>;

export const sellerEndpoints = { ...sellers.endpoints, list: wholeUnlessPaged(sellers.endpoints.list) };
