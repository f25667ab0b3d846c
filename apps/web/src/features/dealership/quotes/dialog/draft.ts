import {
  api,
  because,
  chosenMotorcycle,
  isLessThan,
  paymentOptionsOf,
  readMoney,
  type Offer,
  type PaymentOption,
} from '@balcao/contracts';
import { z } from 'zod';
import { call, queryClient } from '../../../../client/index.ts';
import { texts } from './texts.ts';

const { downPayment: clearableAmount } = api.quotes.send.body.shape;

export const quoteForm = z
  .object({
    motorcycleId: chosenMotorcycle,
    downPayment: clearableAmount,
    price: clearableAmount,
    ticked: z.array(z.string()),
  })
  .refine(
    ({ motorcycleId, price, downPayment }) => {
      const agreed = readMoney(price ?? '') ?? shownOffer(motorcycleId)?.motorcycle.value;
      return agreed === undefined || !isLessThan(agreed, readMoney(downPayment ?? '') ?? 0);
    },
    { path: ['downPayment'], ...because(texts.downOverPrice) },
  );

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
  // Figures that changed by themselves, a moment before Enter, would be sent unseen.
  staleTime: 'static' as const,
});

export const shownOffer = (id: number | null) => queryClient.getQueryData<Offer>(offerQuery(id).queryKey);

export async function renewOffer(id: number | null): Promise<void> {
  const { queryKey, queryFn } = offerQuery(id);
  queryClient.setQueryData(queryKey, await queryFn());
}

export function calculateQuote(offer: Offer, values: QuoteValues) {
  const deal = {
    price: readMoney(values.price) ?? offer.motorcycle.value,
    downPayment: readMoney(values.downPayment) ?? 0,
  };
  const options = paymentOptionsOf(offer, deal);
  return { deal, options, chosen: options.filter((option) => values.ticked.includes(keyOf(option))) };
}
