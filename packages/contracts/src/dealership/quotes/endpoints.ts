import { z } from 'zod';
import { namedRecord } from '../../accounts/stores/index.ts';
import { clientId } from '../../inbox/messages/index.ts';
import { byId, endpoint, idOf, instant, longListQuery, nullableIdOf } from '../../infra/endpoint/index.ts';
import { money, moneyInput } from '../../infra/money/index.ts';
import { dashboardEndpoints } from '../../reports/dashboard/index.ts';
import { catalogueFieldErrors, clearableAmount, requiredAmount } from '../catalogue/index.ts';
import { offer, paymentKinds } from './offer.ts';

export const quoteStatuses = ['open', 'won', 'lost', 'void'] as const;
const quoteOrigins = ['ad', 'campaign', 'direct'] as const;
export const MAX_QUOTE_OPTIONS = 20;

export const quote = z
  .object({
    id: z.int(),
    contactId: z.int(),
    ticketId: z.int().nullable(),
    messageId: z.int().nullable(),
    dealId: z.int().nullable(),
    userId: z.int().nullable(),
    motorcycleId: z.int(),
    motorcycleName: z.string().describe('Like every figure here, as it was sent.'),
    listPrice: money,
    price: money,
    options: z.array(
      z.object({
        kind: z.enum(paymentKinds),
        name: z.string(),
        downPayment: money,
        installments: z.int(),
        installment: money,
        total: money,
        credit: money.optional(),
      }),
    ),
    body: z.string(),
    origin: z.enum(quoteOrigins),
    originName: z.string(),
    status: z.enum(quoteStatuses).describe('A `void` one counts in no figure.'),
    revision: z.int().describe('Goes up with each change of outcome, seller or store.'),
    seller: namedRecord.nullable(),
    store: namedRecord.nullable(),
    decidedAt: instant.nullable(),
    createdAt: instant,
  })
  .meta({ id: 'Quote' });
export type Quote = z.output<typeof quote>;

export const quoteEvent = z.object({ action: z.enum(['create', 'update']), quote });

const quoteDraft = z.object({
  ticketId: idOf('ticket'),
  motorcycleId: idOf('motorcycle'),
  price: requiredAmount(catalogueFieldErrors.value)
    .optional()
    .describe("The default is the motorcycle's `value`."),
  downPayment: clearableAmount(catalogueFieldErrors.value).optional(),
  options: z
    .array(
      z.object({
        kind: z.enum(paymentKinds),
        termId: z.int().nullish().describe("The `id` of a row of the offer's tables. None for cash."),
        total: moneyInput
          .optional()
          .describe('What the seller saw. If a table has changed since, nothing is sent.'),
      }),
    )
    .min(1)
    .max(MAX_QUOTE_OPTIONS),
  offerVersion: z
    .string()
    .max(64)
    .optional()
    .describe('The `version` of the offer that the seller saw. If it has changed since, nothing is sent.'),
  clientId,
});
export type QuoteDraft = z.output<typeof quoteDraft>;

const outcome = z.object({
  status: z.enum(quoteStatuses),
  revision: z
    .int()
    .optional()
    .describe('The one that you saw. If the quote has changed since, nothing is saved.'),
  sellerId: nullableIdOf('seller').optional(),
  storeId: nullableIdOf('store').optional().describe("The default is the seller's."),
});
export type QuoteOutcome = z.output<typeof outcome>;

const figures = z.object({
  conversations: z.int(),
  quotes: z.int(),
  sales: z.int(),
  lost: z.int(),
  revenue: money,
});
const line = figures.extend({ id: z.int().nullable(), name: z.string() });

export const salesReport = z
  .object({
    from: z.iso.date(),
    to: z.iso.date(),
    totals: figures,
    byMotorcycle: z.array(line),
    bySeller: z.array(line).describe('A null `id` holds the quotes with no seller.'),
    byStore: z.array(line),
    byOrigin: z.array(figures.extend({ origin: z.enum(quoteOrigins), name: z.string() })),
  })
  .meta({ id: 'SalesReport' });

const access = 'messages.send';

export const quoteEndpoints = {
  offer: endpoint({
    summary: "Read an active motorcycle's price, current promotion and fee tables",
    method: 'GET',
    path: '/motorcycles/{id}/offer',
    access,
    params: byId('motorcycle'),
    output: offer,
  }),
  send: endpoint({
    summary: 'Send a quote in a ticket, and keep it on the contact',
    method: 'POST',
    path: '/quotes',
    access,
    body: quoteDraft,
    output: quote,
  }),
  list: endpoint({
    summary: "List a contact's quotes in the tickets that the caller sees, newest first",
    method: 'GET',
    path: '/quotes',
    access: 'tickets.read',
    query: longListQuery.extend({ contactId: idOf('contact') }),
    output: z.array(quote),
  }),
  decide: endpoint({
    summary: 'Mark a quote won, lost, void or open again',
    method: 'PUT',
    path: '/quotes/{id}',
    access: 'tickets.manage',
    params: byId('quote'),
    body: outcome,
    output: quote,
  }),
  report: endpoint({
    summary: 'Count conversations, quotes and sales by motorcycle, seller, store and origin',
    method: 'GET',
    path: '/quotes/report',
    access: 'dealership.manage',
    query: dashboardEndpoints.show.query.pick({ days: true, date_from: true, date_to: true }),
    output: salesReport,
  }),
};
