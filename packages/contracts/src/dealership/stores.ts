import { z } from 'zod';
import { emailAddress, nullableIdOf, resource } from '../endpoint/index.ts';
import { catalogueAccess, namedRecord, stamped, wholeUnlessPaged } from './catalogue.ts';
import { faults } from './faults.ts';
import { brazilianPhone, catalogueName, optionalCrmId, orSay } from './fields.ts';

const listed = z.object({
  ...stamped,
  crmId: z.string(),
  name: z.string(),
  phone: z.string(),
  isActive: z.boolean(),
});

const drafted = z.object({
  name: catalogueName,
  phone: brazilianPhone,
  crmId: optionalCrmId,
  isActive: z.boolean().optional(),
});

export const stores = resource({
  name: 'store',
  path: '/stores',
  listKey: 'stores',
  ...catalogueAccess,
  record: listed.extend({ address: z.string() }).meta({ id: 'Store' }),
  draft: drafted.extend({ address: z.string().trim().min(1).max(300) }),
});
export type Store = z.output<typeof stores.record>;

export const storeEndpoints = { ...stores.endpoints, list: wholeUnlessPaged(stores.endpoints.list) };

export const sellers = resource({
  name: 'seller',
  path: '/sellers',
  listKey: 'sellers',
  ...catalogueAccess,
  record: listed
    .extend({
      email: z.string().describe('Quotes sent by the user with this e-mail are credited to the seller.'),
      storeId: z.int().nullable(),
      store: namedRecord.nullable(),
    })
    .meta({ id: 'Seller' }),
  draft: drafted.extend({
    email: emailAddress,
    storeId: nullableIdOf('store').refine((id) => id !== null, orSay(faults.noStore)),
  }),
});
export type Seller = z.output<typeof sellers.record>;

export const sellerEndpoints = { ...sellers.endpoints, list: wholeUnlessPaged(sellers.endpoints.list) };
