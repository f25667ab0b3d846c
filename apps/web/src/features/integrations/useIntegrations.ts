import { integrations } from '@balcao/contracts';
import { useEffect } from 'react';
import { useResourceList } from '../../client/index.ts';

/** All of them, for a picker. Only for an admin whose plan has `useIntegrations`. */
export function useIntegrations() {
  const list = useResourceList(integrations);
  const { hasNextPage, isFetching, isError, fetchNextPage } = list.query;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);
  return list;
}
