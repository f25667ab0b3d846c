import { Checkbox, Table, TableBody, TableCell, TableHead, TableRow, TableSortLabel } from '@mui/material';
import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { sharedTexts } from '../texts.ts';
import { hairline, onePane, visuallyHidden } from '../theme/tokens.ts';
import { useTexts } from '../useTexts.ts';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  width?: number;
  /** Left out of the card that a row becomes on a narrow screen. */
  wideOnly?: boolean;
  /** In that card it follows its header, since a bare figure would say nothing. */
  isLabelled?: boolean;
  /** Makes its header a button. */
  sorting?: { order?: 'ascending' | 'descending'; onSort: () => void };
}

export interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  actions?: (row: Row) => ReactNode;
  /** A colour behind the row, such as one of `rowTints`. Say what it means in a cell too. */
  tintOf?: (row: Row) => string | undefined;
  /** Gives each row a check box, and the header one for all. */
  selection?: { ids: number[]; nameOf: (row: Row) => string; onChange: (ids: number[]) => void };
}

const asCards = {
  '&, & tbody': { display: 'block' },
  '& thead': visuallyHidden,
  '& tbody tr': {
    display: 'grid',
    gap: 1,
    position: 'relative',
    py: 3,
    minHeight: 52,
    borderBottom: hairline,
  },
  '& td': { height: 'auto', minWidth: 0, p: 0, border: 0 },
  '& tr:has([data-actions]) td:not([data-actions])': { pr: 22 },
  '& td:nth-child(1 of :not([data-wide-only], [data-select]))': { fontWeight: 500 },
  '& tbody tr:has([data-select])': { pl: 9 },
  '& td[data-select]': { position: 'absolute', top: 10, left: -4, pr: '0 !important' },
  '& [data-label]::before': { content: 'attr(data-label) ": "', color: 'text.secondary' },
  '& td:empty, & [data-wide-only]': { display: 'none' },
  '& [data-actions]': { position: 'absolute', top: 4, right: 0 },
  // More than two buttons do not fit in the corner.
  '& td:last-of-type:has(> button:nth-of-type(3))': { position: 'static' },
  '& tbody:has(tr[data-tinted]) tr': { px: 3 },
};

export function ResourceTable<Row extends { id: number }>({
  label,
  columns,
  rows,
  actions,
  tintOf,
  selection,
}: TableProps<Row>) {
  const t = useTexts(sharedTexts);
  function checkBox(label: string, among: Row[]) {
    if (!selection) return null;
    const ids = among.map(({ id }) => id);
    const checked = ids.every((id) => selection.ids.includes(id));
    const others = selection.ids.filter((id) => !ids.includes(id));
    return (
      <TableCell data-select sx={{ width: 36, p: 0 }}>
        <Checkbox
          size="small"
          checked={checked}
          slotProps={{ input: { 'aria-label': label } }}
          onChange={() => selection.onChange(checked ? others : [...others, ...ids])}
        />
      </TableCell>
    );
  }
  return (
    <Table aria-label={label} sx={{ borderTop: hairline, overflowWrap: 'anywhere', [onePane]: asCards }}>
      <TableHead>
        <TableRow>
          {checkBox(t('selectAll'), rows)}
          {columns.map(({ header, width, wideOnly, sorting }, place) => (
            <TableCell key={place} data-wide-only={wideOnly} aria-sort={sorting?.order} style={{ width }}>
              {sorting ? (
                <TableSortLabel
                  active={Boolean(sorting.order)}
                  direction={sorting.order === 'descending' ? 'desc' : 'asc'}
                  IconComponent={ArrowDown}
                  onClick={sorting.onSort}
                >
                  {header}
                </TableSortLabel>
              ) : (
                header
              )}
            </TableCell>
          ))}
          {actions && (
            <TableCell
              align="right"
              sx={{ width: 88, 'table:not(:has([data-actions] *)) &': { visibility: 'hidden' } }}
            >
              {t('actions')}
            </TableCell>
          )}
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map((row) => (
          <TableRow key={row.id} data-tinted={tintOf?.(row) && ''} style={{ backgroundColor: tintOf?.(row) }}>
            {checkBox(t('selectNamed', { name: selection?.nameOf(row) ?? '' }), [row])}
            {columns.map(({ header, cell, wideOnly, isLabelled }, place) => (
              <TableCell key={place} data-wide-only={wideOnly} data-label={isLabelled && header}>
                {cell(row)}
              </TableCell>
            ))}
            {actions && (
              <TableCell data-actions align="right" sx={{ whiteSpace: 'nowrap' }}>
                {actions(row)}
              </TableCell>
            )}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
