import { keepPreviousData, useInfiniteQuery, type QueryKey } from '@tanstack/react-query';
import { useMemo } from 'react';

/** Rows fetched a page at a time. One that a later page repeats is listed once. */
export function usePagedList<Row extends { id: number | string }>(
  queryKey: QueryKey,
  fetchPage: (pageNumber: number) => Promise<{ rows: Row[]; hasMore: boolean }>,
) {
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: 1,
    getNextPageParam: (page, pages) => (page.hasMore ? pages.length + 1 : undefined),
    placeholderData: keepPreviousData,
  });
  const rows = useMemo(() => {
    const all = query.data?.pages.flatMap((page) => page.rows);
    return all && [...new Map(all.map((row) => [row.id, row])).values()];
  }, [query.data]);
  return { query, rows };
}
