import { api } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call, useLanguage } from '../../../client/index.ts';

export const usePermissions = () =>
  useQuery({ queryKey: ['permissions', useLanguage()], queryFn: () => call(api.roles.listPermissions) });
