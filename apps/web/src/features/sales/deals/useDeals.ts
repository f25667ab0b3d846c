import { api, type Deal, type DealChanges } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import type { z } from 'zod';
import { call, refetch, refetchSoon, useLiveEvent } from '../../../client/index.ts';
import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export type DealValues = z.input<typeof api.deals.update.body>;

/** The key of every query on deals starts so. */
const DEALS = ['deals'];

export const refetchDeals = () => refetch(DEALS);

export function useLiveDeals(): void {
  useLiveEvent('deal', () => refetchSoon(DEALS));
  useLiveEvent('pipeline', () => refetchSoon(DEALS));
}

export function useContactDeals(contactId: number) {
  const queryKey = [...DEALS, 'contact', contactId];
  useLiveEvent('deal', (event) => void (event.contactId === contactId && refetch(queryKey)));
  return useQuery({ queryKey, queryFn: () => call(api.deals.list, { query: { contactId } }), staleTime: 0 });
}

export const changeDeal = ({ id }: Deal, body: DealValues | DealChanges) =>
  call(api.deals.update, { params: { id }, body }).finally(refetchDeals);

export function useDealTitle() {
  const t = useTexts(texts);
  return ({ title, items }: Deal) => title || items[0]?.name || t('untitled');
}
