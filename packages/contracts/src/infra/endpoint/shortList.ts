import type { Endpoint } from './endpoint.ts';
import { pageNumber } from './fields.ts';
import { listQuery } from './resource.ts';

export const unlessPaged = listQuery.extend({
  pageNumber: pageNumber.unwrap().optional().describe('Without it, the whole list.'),
});

/** For a short list that selects read whole. */
export const wholeUnlessPaged = <List extends Endpoint>(
  list: List,
): Omit<List, 'query'> & { query: typeof unlessPaged } => ({
  ...list,
  query: unlessPaged,
});
