import type { Listing } from '@balcao/contracts';
import type { ReactNode } from 'react';
import { useResourceList, type RowOf } from '../../client/index.ts';
import { PagedRows, type ListStates } from './PagedRows.tsx';

export interface RowsProps<R extends Listing> extends ListStates {
  resource: R;
  isListed?: (row: RowOf<R>) => boolean;
}

export function ResourceRows<R extends Listing>({
  resource,
  isListed = () => true,
  ...states
}: RowsProps<R> & { children: (rows: RowOf<R>[]) => ReactNode }) {
  const { query, rows } = useResourceList(resource, states.search);
  return <PagedRows query={query} rows={rows?.filter(isListed)} {...states} />;
}
