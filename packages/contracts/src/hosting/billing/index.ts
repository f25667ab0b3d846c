import { z } from 'zod';
import { billingAddress, recurrences } from '../../accounts/companies/index.ts';
import {
  byId,
  clearableText,
  confirmation,
  endpoint,
  idOf,
  instant,
  listQuery,
  type Endpoint,
  type Listing,
} from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { money, moneyInput } from '../../infra/money/index.ts';
import { bareTaxId, isTaxId } from '../../infra/taxIds/index.ts';

export * from './prices.ts';

/** With fewer days than this to its due date, a company is warned. */
export const WARNING_DAYS = 5;

/** With fewer days than this to its due date, a company has an invoice. */
export const INVOICE_DAYS = 20;

const invoice = z
  .object({
    id: z.int(),
    detail: z.string().describe("The plan's name."),
    value: money,
    recurrence: z.enum(recurrences),
    dueDate: z.iso.date(),
    status: z
      .enum(['open', 'paid', 'refunded', 'withdrawn'])
      .describe('A withdrawn one is listed only while it has a `strayValue`.'),
    isOverdue: z.boolean().describe("Open, and past its due date in the company's time zone."),
    paidAt: instant.nullable(),
    strayValue: money.describe('Money that arrived and bought nothing: too little, or a second payment.'),
    refundedValue: money.describe('Of a paid invoice, the part that was given back.'),
  })
  .meta({ id: 'Invoice' });
export type Invoice = z.output<typeof invoice>;

const hostedInvoice = invoice.extend({
  companyId: z.int(),
  companyName: z.string(),
  isCompanyDeleted: z.boolean(),
});
export type HostedInvoice = z.output<typeof hostedInvoice>;

const payer = billingAddress.extend({ billingDocument: z.string(), addressCountry: z.string() });
export type Payer = z.output<typeof payer>;

const subscription = z.object({
  email: z.string().describe('Where invoices and receipts go.'),
  isTrial: z.boolean().describe('It has a due date and has never paid.'),
  trialExpiration: z.iso.date().nullable().describe('The due date, during a trial.'),
  needsDocument: z.boolean().describe("The provider asks for the payer's CPF or CNPJ."),
  invoice: invoice.nullable().describe('The open one.'),
  storage: z.object({ usedBytes: z.int(), allowedBytes: z.int() }),
  payer,
});
export type Subscription = z.output<typeof subscription>;

const taxId = z
  .string()
  .max(30)
  .refine((written) => !written || isTaxId(bareTaxId(written)), because('taxId'));

const checkout = z
  .object({
    firstName: clearableText(100),
    lastName: clearableText(100),
    document: taxId.transform(bareTaxId).describe('CPF or CNPJ.'),
    zipcode: clearableText(20),
    address2: clearableText(200).describe('Street and number.'),
    district: clearableText(100),
    city: clearableText(100),
    state: clearableText(50),
    country: clearableText(50),
    recurrence: z.enum(recurrences).describe("Becomes the company's, once there is a code."),
  })
  .partial()
  .extend({ invoiceId: idOf('invoice') });
export type Checkout = z.output<typeof checkout>;

const filled = (most: number, cause: Parameters<typeof because>[0]) =>
  z
    .string()
    .trim()
    .max(most)
    .refine(Boolean, because(cause, { whenEmpty: true }));

/** What the wizard insists on. The call itself falls back on what the company gave before. */
export const checkoutForm = (needsDocument: boolean) =>
  checkout.extend({
    firstName: filled(100, 'payerName'),
    address2: filled(200, 'street'),
    city: filled(100, 'city'),
    zipcode: filled(20, 'zipCode'),
    country: filled(50, 'country'),
    document: taxId.min(needsDocument ? 1 : 0),
  });

const pixCharge = z.object({
  qrcode: z.object({ qrcode: z.string().describe('The text of the QR code, to copy and paste.') }),
  valor: z.object({ original: z.string() }),
  isConfirmedByHand: z.boolean(),
});
export type PixCharge = z.output<typeof pixCharge>;

export const billingEndpoints = {
  invoices: endpoint({
    summary: "List the company's invoices, newest first, 20 to a page",
    method: 'GET',
    path: '/invoices/all',
    access: 'billing.pay',
    whenOverdue: true,
    query: listQuery,
    output: z.array(invoice),
  }),
  standing: endpoint({
    summary: "Tell how far the company's due date is",
    method: 'GET',
    path: '/subscription/standing',
    access: 'account.use',
    whenOverdue: true,
    output: z.object({
      dueDate: z.iso.date().nullable(),
      daysLeft: z.int().nullable().describe('0 on the due date, and negative after it.'),
      isLocked: z.boolean().describe('The caller can do nothing but pay.'),
    }),
  }),
  subscription: endpoint({
    summary: "Read the company's subscription, with its open invoice and billing address",
    method: 'GET',
    path: '/subscription',
    access: 'billing.pay',
    whenOverdue: true,
    output: subscription,
  }),
  checkOut: endpoint({
    summary:
      'Get a Pix code for an open invoice, and keep the given billing address. The server sets the price',
    method: 'POST',
    path: '/subscription',
    access: 'billing.pay',
    whenOverdue: true,
    runsOutsideTransaction: true,
    body: checkout,
    output: pixCharge,
  }),
  notice: endpoint({
    summary: "Take the payment provider's notice. Nothing in it is believed: the provider is asked",
    method: 'POST',
    path: '/subscription/webhook',
    access: 'public',
    needsHttp: true,
    query: z.object({ hmac: z.string().optional() }),
    body: z.object({ pix: z.unknown().optional(), payment: z.unknown().optional() }),
    output: confirmation,
  }),
  hostedInvoices: endpoint({
    summary: "List every company's invoices, the open ones first, 20 to a page",
    method: 'GET',
    path: '/invoices',
    access: 'platform.manage',
    query: listQuery,
    output: z.array(hostedInvoice),
  }),
  confirm: endpoint({
    summary: "Confirm by hand that an invoice was paid, which moves its company's due date",
    method: 'POST',
    path: '/invoices/{id}/confirm',
    access: 'platform.manage',
    params: byId('invoice'),
    body: z.object({ value: moneyInput.optional().describe("If given, it must be the invoice's.") }),
    output: hostedInvoice,
  }),
};

const listingOf = <Row extends z.ZodObject>(name: string, record: Row, list: Endpoint) =>
  ({ name, record, listKey: null, isPaged: true, endpoints: { list } }) satisfies Listing;

export const invoices = listingOf('invoice', invoice, billingEndpoints.invoices);
export const hostedInvoices = listingOf('hostedInvoice', hostedInvoice, billingEndpoints.hostedInvoices);

/** Says only that the list is to be fetched again. */
export const invoiceEvent = z.object({ action: z.literal('change') });

export const paymentEvent = z.object({
  action: z.literal('CONCLUIDA'),
  company: z.object({ id: z.int(), name: z.string(), dueDate: z.iso.date() }),
});
