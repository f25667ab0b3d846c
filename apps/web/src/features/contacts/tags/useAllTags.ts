import { api } from '@balcao/contracts';
import { call, useWholeList } from '../../../client/index.ts';

export const useAllTags = () => useWholeList('tag', () => call(api.tags.listAll));
