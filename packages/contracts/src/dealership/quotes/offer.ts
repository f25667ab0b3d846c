import { z } from 'zod';
import { promotions } from '../catalogue/index.ts';
import {
  isLessThan,
  payByCard,
  payByConsortium,
  payByFinancing,
  payCash,
  type QuoteTerms,
  type Payments,
} from './arithmetic.ts';

export const paymentKinds = ['cash', 'card', 'financing', 'consortium'] as const;
export type PaymentKind = (typeof paymentKinds)[number];

const tableRow = z.object({
  id: z.int(),
  name: z.string().describe('Of the brand, financing or consortium.'),
});

/** All that a quote is worked out from: only what is active and needs no review, and never the minimum price. */
export const offer = z
  .object({
    motorcycle: z.object({ id: z.int(), name: z.string(), value: z.number() }),
    promotion: promotions.record
      .pick({ title: true, description: true, descriptioSight: true, endDate: true, imageUrl: true })
      .nullable()
      .describe('Of those that run today, the one that began last.'),
    taxes: z.array(tableRow.extend({ installmentCount: z.int(), rate: z.number(), coeficiente: z.number() })),
    financingTerms: z.array(
      tableRow.extend({
        installment: z.int(),
        entry: z.number(),
        coefficient: z.number(),
        tc: z.number().nullable(),
      }),
    ),
    consortiumDeadlines: z.array(
      tableRow.extend({ term: z.int(), value: z.number(), baseValue: z.number() }),
    ),
    version: z.string().describe('Changes whenever anything above does.'),
  })
  .meta({ id: 'Offer' });
export type Offer = z.output<typeof offer>;

export interface PaymentOption extends Payments {
  kind: PaymentKind;
  /** Of the tax, financing term or consortium deadline. Null for cash. */
  termId: number | null;
  name: string;
  /** A consortium's letter of credit. */
  credit?: string;
}

/** Every way to pay for the motorcycle. */
export function paymentOptionsOf(
  { taxes, financingTerms, consortiumDeadlines }: Offer,
  deal: QuoteTerms,
): PaymentOption[] {
  const label = (kind: PaymentKind, { id, name }: z.output<typeof tableRow>) => ({ kind, termId: id, name });
  const onCredit = [
    ...taxes.map((tax) => ({ ...label('card', tax), ...payByCard(deal, tax) })),
    ...financingTerms.map((term) => ({ ...label('financing', term), ...payByFinancing(deal, term) })),
  ];
  return [
    { kind: 'cash', termId: null, name: '', ...payCash(deal.price) },
    ...onCredit.filter(({ downPayment }) => isLessThan(downPayment, deal.price)),
    ...consortiumDeadlines.map((deadline) => ({
      ...label('consortium', deadline),
      ...payByConsortium(deadline),
      credit: deadline.baseValue.toFixed(2),
    })),
  ];
}
