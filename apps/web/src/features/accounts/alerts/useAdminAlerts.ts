import { api, type Alert } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call, refetch, useLanguage } from '../../../client/index.ts';

export const refetchAlerts = (): Promise<void> => refetch(['alerts']);

export function useAdminAlerts(): Alert[] {
  const { data } = useQuery({ queryKey: ['alerts', useLanguage()], queryFn: () => call(api.alerts.list) });
  return data ?? [];
}
