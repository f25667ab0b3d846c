import type { Listing } from '@balcao/contracts';
import type { RowOf } from '../../client/index.ts';
import { ResourceRows, type RowsProps } from './ResourceRows.tsx';
import { ResourceTable, type TableProps } from './ResourceTable.tsx';

type Props<R extends Listing> = RowsProps<R> & Omit<TableProps<RowOf<R>>, 'rows'>;

/** A resource's rows as a table. */
export function ResourceList<R extends Listing>({ label, columns, actions, tintOf, ...list }: Props<R>) {
  return (
    <ResourceRows {...list}>
      {(rows) => (
        <ResourceTable label={label} columns={columns} rows={rows} actions={actions} tintOf={tintOf} />
      )}
    </ResourceRows>
  );
}
