import { api } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';

export const useSetupNeeded = (): boolean | undefined =>
  useQuery({ queryKey: ['setup'], queryFn: () => call(api.auth.setupStatus), gcTime: 0 }).data?.needed;
