import { z } from 'zod';
import { contactKeys, hasContactKey, whenNoContactKey } from '../../contacts/records/index.ts';
import { externalId, idOf, instant, nullableIdOf, unlessBlank } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { centavosOf, fromCentavos, money, moneyInput } from '../../infra/money/index.ts';
import { dealOrigins } from '../origins/index.ts';

export const dealStatuses = ['open', 'won', 'lost'] as const;
export type DealStatus = (typeof dealStatuses)[number];

export const deal = z
  .object({
    id: z.int(),
    externalId: z.string().nullable(),
    title: z.string(),
    contactId: z.int().nullable().describe('Null once the contact has been deleted. The deal still counts.'),
    contactName: z.string(),
    value: money,
    received: money.describe('Through its charges, less refunds.'),
    items: z.array(z.object({ name: z.string(), quantity: z.int(), price: money })),
    ownerId: z.int().nullable(),
    ownerName: z.string(),
    storeId: z.int().nullable(),
    pipelineId: z.int(),
    stageId: z.int(),
    stageName: z.string(),
    daysInStage: z.int(),
    nextStep: z.string(),
    nextStepOn: z.iso.date().nullable(),
    isOverdue: z.boolean(),
    status: z.enum(dealStatuses),
    lostReason: z.string(),
    origin: z.enum(dealOrigins),
    originName: z.string(),
    decidedAt: instant.nullable(),
    createdAt: instant,
  })
  .meta({ id: 'Deal' });
export type Deal = z.output<typeof deal>;
export type DealView = z.input<typeof deal>;

export const dealWithChat = deal.extend({
  ticketUuid: z.string().nullable().describe("The contact's latest ticket that you may see."),
});

const dealItem = z.object({
  name: z.string().trim().min(1).max(200).describe("A product's, or any other."),
  quantity: z.coerce.number<number | string>().int().min(1).max(100_000),
  price: moneyInput,
});
export type DealItem = z.output<typeof dealItem>;

export const dealChanges = z
  .object({
    title: z.string().trim().max(200),
    value: moneyInput.describe('With items, it is their sum.'),
    items: z.array(dealItem).max(100),
    stageId: idOf('stage').describe("By default, the first of the company's first pipeline."),
    ownerId: nullableIdOf('user').describe('The caller by default.'),
    storeId: nullableIdOf('store').describe("By default, that of the contact's latest ticket."),
    nextStep: z.string().trim().max(500),
    nextStepOn: z.iso.date().regex(/^[12]/).nullable(),
    status: z.enum(dealStatuses),
    lostReason: z.string().trim().max(100),
  })
  .partial();
export type DealChanges = z.output<typeof dealChanges>;

export const dealEdit = dealChanges.extend({ externalId: externalId.nullable().optional() });

export const dealDraft = dealEdit.extend({ contactId: idOf('contact') });
export type DealDraft = z.output<typeof dealDraft>;

const WHICH = {
  pt: 'Informe externalId, contactId ou contact',
  en: 'Give externalId, contactId or contact',
  es: 'Indica externalId, contactId o contact',
};

export const dealUpsert = dealChanges
  .extend({
    externalId: unlessBlank(externalId).describe("Without it, the contact's latest open deal is meant."),
    contactId: idOf('contact').optional(),
    contact: contactKeys
      .refine(hasContactKey, whenNoContactKey)
      .optional()
      .describe('In place of `contactId`. One that is not known is created, which takes `contacts.manage`.'),
  })
  .refine((given) => given.externalId ?? given.contactId ?? given.contact, {
    ...because(WHICH, { whenEmpty: true }),
    path: ['contact'],
  });
export type DealUpsert = z.output<typeof dealUpsert>;

/** What is still to be paid. */
export const balanceDue = ({ value, received }: Deal): string =>
  fromCentavos(Math.max(centavosOf(value) - centavosOf(received), 0));

export const totalOfItems = (items: { quantity: number | string; price: number | string }[]): string =>
  fromCentavos(items.reduce((sum, { quantity, price }) => sum + centavosOf(price) * Number(quantity), 0));
