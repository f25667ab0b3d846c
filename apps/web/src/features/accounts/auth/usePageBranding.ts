import { api } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { browserStorage, call, useSession } from '../../../client/index.ts';
import { brand } from '../../../ui/index.ts';

/** Before sign-in, the look of the company in the address, or of the last one to sign in here. Says whether that is known yet. */
export function usePageBranding(isWanted = true): boolean {
  const company =
    useSearchParams()[0].get('company')?.slice(0, 40) ?? browserStorage.get('company') ?? undefined;
  const enabled = useSession().status !== 'signedIn' && isWanted;
  const { data, isPending } = useQuery({
    queryKey: ['branding', company],
    queryFn: () => call(api.brand.show, { query: { company } }),
    enabled,
    retry: false,
  });
  useEffect(() => {
    if (enabled && data) brand.set(data);
  }, [enabled, data]);
  return !enabled || !isPending || brand.get() !== undefined;
}
