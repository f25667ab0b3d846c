import { api } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call, refetch, useLiveEvent } from '../../../client/index.ts';

export const useBillingStatus = () =>
  useQuery({ queryKey: ['standing'], queryFn: () => call(api.billing.standing) });

export function useSubscription() {
  useLiveEvent('invoice', () => void refetch(['subscription']));
  return useQuery({ queryKey: ['subscription'], queryFn: () => call(api.billing.subscription), gcTime: 0 });
}
