import { readPage, type Listing, type Page, type Topic } from '@balcao/contracts';
import type { InfiniteData } from '@tanstack/react-query';
import type { z } from 'zod';
import { patchQueries, refetch } from './cache.ts';
import { callUnchecked } from './call.ts';
import { fetchAllRows } from './fetchAllRows.ts';
import { useLiveEvent } from './liveEvents.ts';
import { usePagedList } from './pagedList.ts';

export type RowOf<R extends Listing> = z.output<R['record']> & { id: number };

const keyOf = (resource: Listing) => ['resource', resource.name];

export const refetchResource = (resource: Listing): Promise<void> => refetch(keyOf(resource));

export const replaceRow = (resource: Listing, row: { id: number }): void =>
  patchRows(resource, (rows) => rows.map((known) => (known.id === row.id ? { ...known, ...row } : known)));

/** The rows of a resource, a page at a time, kept current by its events. */
export function useResourceList<R extends Listing>(resource: R, search = '', filter: object = {}) {
  const list = usePagedList([...keyOf(resource), search, filter], async (pageNumber) => {
    const { listKey, isPaged, endpoints } = resource;
    const filters = { ...filter, searchParam: search || undefined };
    const answer = await (listKey === null && !isPaged
      ? fetchAllRows(endpoints.list, filters)
      : callUnchecked(endpoints.list, { query: { ...filters, pageNumber } }));
    return readPage(resource, answer) as Page<RowOf<R>>;
  });

  useLiveEvent(resource.name as Topic, (event: Record<string, unknown>) => {
    if (event.action === 'update') return replaceRow(resource, event[resource.name] as RowOf<R>);
    if (event.action === 'delete') {
      patchRows(resource, (rows) => rows.filter(({ id }) => id !== event[`${resource.name}Id`]));
    }
    // Only the server knows where a new row sorts, whether it matches, and where pages now begin.
    void refetchResource(resource);
  });

  return list;
}

function patchRows(resource: Listing, patch: (rows: { id: number }[]) => { id: number }[]): void {
  patchQueries<InfiniteData<Page<{ id: number }>>>(keyOf(resource), (data) => ({
    ...data,
    pages: data.pages.map((page) => ({ ...page, rows: patch(page.rows) })),
  }));
}
