import { z } from 'zod';
import { byId, confirmation, endpoint, idOf, instant } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { languages } from '../../infra/language/index.ts';
import { money, moneyInput } from '../../infra/money/index.ts';
import { bareTaxId, isTaxId } from '../../infra/taxIds/index.ts';
import { chargeProviders } from './paymentAccount.ts';

const chargeStatuses = ['pending', 'paid', 'underpaid', 'expired', 'cancelled', 'refunded'] as const;
export type ChargeStatus = (typeof chargeStatuses)[number];

export const customerCharge = z
  .object({
    id: z.int(),
    contactId: z.int().nullable(),
    ticketId: z.int().nullable(),
    dealId: z.int(),
    value: money,
    description: z.string(),
    code: z.string().describe('The Pix code.'),
    status: z
      .enum(chargeStatuses)
      .describe('An expired or cancelled one that is paid all the same becomes `paid`.'),
    received: money,
    refunded: money,
    isConfirmedByHand: z.boolean(),
    paidAt: instant.nullable(),
    expiresAt: instant,
    createdAt: instant,
  })
  .meta({ id: 'Charge' });
export type ShownCharge = z.output<typeof customerCharge>;

const NOT_ZERO = {
  pt: 'Informe um valor maior que zero',
  en: 'Give an amount above zero',
  es: 'Indica un importe mayor que cero',
};
const BAD_DOCUMENT = {
  pt: 'CPF ou CNPJ inválido',
  en: 'Not a valid CPF or CNPJ',
  es: 'CPF o CNPJ no válido',
};

const amount = moneyInput.refine((value) => value !== '0.00', because(NOT_ZERO));

export const chargeTerms = z.object({
  value: amount,
  description: z.string().trim().max(140).optional().describe('The customer reads it.'),
  dealId: idOf('deal')
    .nullish()
    .describe(
      "By default, the contact's open deal that lacks just that value, or else a new one. With null, a new one.",
    ),
  document: z
    .string()
    .max(30)
    .transform(bareTaxId)
    .refine((text) => text === '' || isTaxId(text), because(BAD_DOCUMENT))
    .optional()
    .describe("The payer's CPF or CNPJ, for Asaas. By default, that of the contact's fields."),
});

const chargeDraft = chargeTerms.extend({
  ticketId: idOf('ticket'),
  clientId: z
    .string()
    .max(100)
    .optional()
    .describe('A repeated call with the same one makes and sends nothing more.'),
});
export type ChargeDraft = z.output<typeof chargeDraft>;

const access = 'charges.send';
const ofOne = { method: 'POST', access, params: byId('charge'), output: customerCharge } as const;
const byHand = { ...ofOne, access: 'charges.confirm', audit: 'change' } as const;

export const chargeEndpoints = {
  list: endpoint({
    summary: "List a contact's latest 50 charges, in the tickets that you may see",
    method: 'GET',
    path: '/charges',
    access,
    query: z.object({ contactId: idOf('contact') }),
    output: z.array(customerCharge),
  }),
  preview: endpoint({
    summary: 'Read what a charge in this ticket needs',
    method: 'GET',
    path: '/charges/preview',
    access,
    query: z.object({ ticketId: idOf('ticket') }),
    output: z.object({
      provider: z.enum(chargeProviders),
      contactId: z.int(),
      document: z.string(),
      language: z.enum(languages),
    }),
  }),
  show: endpoint({ summary: 'Read one charge', ...ofOne, method: 'GET', path: '/charges/{id}' }),
  create: endpoint({
    summary: 'Make a Pix charge, and send its QR picture and its code in the ticket',
    method: 'POST',
    path: '/charges',
    access,
    runsOutsideTransaction: true,
    body: chargeDraft,
    output: customerCharge,
  }),
  check: endpoint({
    summary: 'Ask the bank about it now',
    ...ofOne,
    path: '/charges/{id}/check',
    runsOutsideTransaction: true,
  }),
  cancel: endpoint({ summary: 'Cancel a pending charge', ...ofOne, path: '/charges/{id}/cancel' }),
  confirm: endpoint({
    summary: 'Say how much has arrived in all, for a charge to a plain key',
    ...byHand,
    path: '/charges/{id}/confirm',
    body: z.object({ value: amount }),
  }),
  refund: endpoint({
    summary: 'Say how much has been given back in all, for a charge to a plain key',
    ...byHand,
    path: '/charges/{id}/refund',
    body: z.object({ value: amount }),
  }),
  notice: endpoint({
    summary: "Take a notice from a company's bank. It only says which charges to ask about",
    method: 'POST',
    path: '/charges/notices',
    access: 'public',
    query: z.object({ company: z.coerce.number<string>().int().min(1), hmac: z.string().max(200) }),
    body: z.object({ pix: z.unknown().optional(), payment: z.unknown().optional() }),
    output: confirmation,
  }),
};
