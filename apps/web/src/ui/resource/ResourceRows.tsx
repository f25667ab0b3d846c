import type { Listing } from '@balcao/contracts';
import type { ReactNode } from 'react';
import { useResourceList, type RowOf } from '../../client/index.ts';
import { PagedRows, type ListStates } from './PagedRows.tsx';

export interface RowsProps<R extends Listing> extends ListStates {
  resource: R;
  /** More of the list call's query. */
  filter?: object;
  isListed?: (row: RowOf<R>) => boolean;
}

export function ResourceRows<R extends Listing>({
  resource,
  filter,
  isListed = () => true,
  ...states
}: RowsProps<R> & { children: (rows: RowOf<R>[]) => ReactNode }) {
  const { query, rows } = useResourceList(resource, states.search, filter);
  return <PagedRows query={query} rows={rows?.filter(isListed)} {...states} />;
}
