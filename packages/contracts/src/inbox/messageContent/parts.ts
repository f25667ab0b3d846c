import { z } from 'zod';

const price = z.object({ amount: z.number(), currency: z.string().describe('ISO 4217.') });
export type Price = z.output<typeof price>;

/** As the currency's own country writes it, which its first two letters name. */
export function writePrice({ amount, currency }: Price): string {
  const { language, region } = new Intl.Locale(`und-${currency.slice(0, 2)}`).maximize();
  return amount.toLocaleString([language, region].filter(Boolean).join('-'), { style: 'currency', currency });
}

const note = z.string().describe('What its sender wrote with it.');
const link = z.string().optional().describe('http or https.');

export const order = z.object({
  note,
  itemCount: z.int(),
  title: z.string().optional().describe('By QR code, WhatsApp gives this in place of the items.'),
  items: z.array(z.object({ code: z.string(), quantity: z.number(), price: price.optional() })).optional(),
  total: price.optional(),
});

export const product = z.object({
  note,
  title: z.string(),
  description: z.string(),
  code: z.string().describe("The seller's own."),
  price: price.optional(),
  url: link,
});

export const event = z.object({
  note,
  name: z.string(),
  startsAt: z.string().optional().describe('ISO 8601.'),
  endsAt: z.string().optional(),
  place: z.string(),
  url: link,
  isCancelled: z.boolean(),
});

export const invite = z.object({ note, name: z.string(), to: z.enum(['group', 'channel']) });

export const button = z.object({
  text: z.string(),
  url: link,
  value: z.string().optional().describe('The number that it calls, or the code that it copies.'),
});
