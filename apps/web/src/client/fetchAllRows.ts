import { LONG_PAGE_SIZE, readPage, type Endpoint, type Listing, type ResponseOf } from '@balcao/contracts';
import type { z } from 'zod';
import { callUnchecked } from './call.ts';

/** The whole of a list that comes in long pages. */
export async function fetchAllRows<E extends Endpoint>(
  endpoint: E,
  filters: object = {},
): Promise<ResponseOf<E>> {
  const rows: unknown[] = [];
  for (let pageNumber = 1; ; pageNumber++) {
    const page = (await callUnchecked(endpoint, { query: { ...filters, pageNumber } })) as unknown[];
    rows.push(...page);
    if (page.length < LONG_PAGE_SIZE) return rows as ResponseOf<E>;
  }
}

const MOST_PAGES = 10;

/** The first pages of a list that may be too long to read whole, to choose from. */
export async function fetchFirstRows<R extends Listing>(resource: R): Promise<z.output<R['record']>[]> {
  const rows: unknown[] = [];
  for (let pageNumber = 1, hasMore = true; hasMore && pageNumber <= MOST_PAGES; pageNumber++) {
    const page = readPage(resource, await callUnchecked(resource.endpoints.list, { query: { pageNumber } }));
    rows.push(...page.rows);
    hasMore = page.hasMore;
  }
  return rows as z.output<R['record']>[];
}
