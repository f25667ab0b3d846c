import { LONG_PAGE_SIZE, type Endpoint, type ResponseOf } from '@balcao/contracts';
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
