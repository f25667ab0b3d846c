import { api } from '@balcao/contracts';
import { fetchAllRows, useWholeList } from '../../../client/index.ts';

export const useAllUsers = () => useWholeList('user', () => fetchAllRows(api.users.listAll));
