import { api } from '@balcao/contracts';
import { call, useWholeList } from '../../../client/index.ts';

export const useContactFields = () =>
  useWholeList('contactField', () => call(api.contactFields.list, { query: {} }));
