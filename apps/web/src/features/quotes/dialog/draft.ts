import {
  api,
  chosenMotorcycle,
  paymentOptionsOf,
  readMoney,
  type Offer,
  type PaymentOption,
} from '@balcao/contracts';
import { z } from 'zod';
import { call } from '../../../client/index.ts';

const { downPayment: clearableAmount } = api.quotes.send.body.shape;

export const quoteForm = z.object({
  motorcycleId: chosenMotorcycle,
  downPayment: clearableAmount,
  price: clearableAmount,
  ticked: z.array(z.string()),
});

export interface QuoteValues {
  motorcycleId: number | null;
  downPayment: string;
  price: string;
  /** Each the `keyOf` an option. */
  ticked: string[];
}

export const keyOf = ({ kind, termId }: PaymentOption): string => `${kind} ${termId}`;

export const offerQuery = (id: number | null) => ({
  queryKey: ['offer', id],
  queryFn: () => call(api.quotes.offer, { params: { id: Number(id) } }),
  enabled: id !== null,
  gcTime: 0,
});

export function workOut(offer: Offer, values: QuoteValues) {
  const deal = {
    price: readMoney(values.price) ?? offer.motorcycle.value,
    downPayment: readMoney(values.downPayment) ?? 0,
  };
  const options = paymentOptionsOf(offer, deal);
  return { deal, options, chosen: options.filter((option) => values.ticked.includes(keyOf(option))) };
}
