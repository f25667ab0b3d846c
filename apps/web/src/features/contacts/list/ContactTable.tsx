import { contacts, type ContactCriteria, type DetailedContact, can } from '@balcao/contracts';
import { Box, Link, Stack, Typography } from '@mui/material';
import { BookUser, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { refetchSoon, useLanguage, useLiveEvent, useResourceList, useUser } from '../../../client/index.ts';
import {
  onePane,
  PagedRows,
  Pill,
  ResourceTable,
  sharedTexts,
  useTexts,
  type Column,
} from '../../../ui/index.ts';
import { ContactAvatar, ContactLabel, useContactName } from '../records/index.ts';
import { useContactCount } from '../segments/index.ts';
import { BulkBar } from './BulkBar.tsx';
import { RowActions } from './RowActions.tsx';
import { texts } from './texts.ts';
import type { ContactColumn } from './useColumns.tsx';
import { useListState } from './useListState.ts';

interface Props {
  criteria: ContactCriteria;
  columns: ContactColumn[];
  onClearSearch: () => void;
  /** The controls that choose the criteria. */
  children: ReactNode;
}

export function ContactTable({ criteria, columns, onClearSearch, children }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const user = useUser();
  const nameOf = useContactName();
  const [{ sort = 'name', descending }, change] = useListState();
  const { searchParam = '', ...filters } = criteria;
  const list = useResourceList(contacts, searchParam, {
    ...filters,
    sort,
    isDescending: descending,
    isCounted: false,
  });
  const rows = list.rows as DetailedContact[] | undefined;
  const { data: count, isPlaceholderData: isCounting } = useContactCount(criteria);
  // An event has no fields in it.
  useLiveEvent('contact', (event) => {
    if (event.action === 'update' && rows?.some(({ id }) => id === event.contact.id))
      refetchSoon(['resource', contacts.name]);
  });

  // A selection is of one list, and goes with it.
  const shown = JSON.stringify(criteria);
  const [picked, setPicked] = useState({ shown, ids: [] as number[] });
  const ids = picked.shown === shown ? picked.ids.filter((id) => rows?.some((row) => row.id === id)) : [];
  const select = (chosen: number[]) => setPicked({ shown, ids: chosen });

  const sortingBy = (key: string): Column<never>['sorting'] => ({
    order: key === sort ? (descending ? 'descending' : 'ascending') : undefined,
    onSort: () => change({ sort: key, descending: (key === sort && !descending) || undefined }),
  });
  const empty =
    filters.segmentId || filters.filter
      ? { icon: <SearchX />, title: t('noneFound'), text: t('noneMeet') }
      : { icon: <BookUser />, text: t(can(user, 'contacts.import') ? 'empty' : 'emptyWithoutImport') };

  return (
    <>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 2, mb: 3 }}>
        {children}
        <Typography role="status" color="textSecondary" sx={{ ml: 'auto' }}>
          {count !== undefined && t(count === 1 ? 'one' : 'count', { count: count.toLocaleString(language) })}
        </Typography>
      </Stack>
      <PagedRows
        query={list.query}
        rows={rows}
        empty={empty}
        search={searchParam}
        onClearSearch={onClearSearch}
      >
        {(listed) => (
          <Box sx={{ position: 'relative', overflowX: 'auto', '& th': { whiteSpace: 'nowrap' } }}>
            <ResourceTable
              label={t('title')}
              rows={listed}
              columns={[
                {
                  header: shared('name'),
                  cell: (contact) => <NameCell contact={contact} />,
                  sorting: sortingBy('name'),
                },
                ...columns.map(({ id, name, cell, isSortable }) => ({
                  header: name,
                  cell: (contact: DetailedContact) => (
                    <Typography component="div" noWrap sx={{ maxWidth: 220 }}>
                      {cell(contact)}
                    </Typography>
                  ),
                  wideOnly: true,
                  sorting: isSortable ? sortingBy(id) : undefined,
                })),
              ]}
              selection={can(user, 'contacts.manage') ? { ids, nameOf, onChange: select } : undefined}
              actions={(contact) => <RowActions contact={contact} />}
            />
          </Box>
        )}
      </PagedRows>
      {ids.length > 0 && (
        <BulkBar
          key={ids.join()}
          ids={ids}
          criteria={criteria}
          total={isCounting ? undefined : count}
          onClear={() => select([])}
        />
      )}
    </>
  );
}

/** On a narrow screen it carries the number too, and leaves room for three buttons. */
function NameCell({ contact }: { contact: DetailedContact }) {
  const t = useTexts(texts);
  const nameOf = useContactName();
  return (
    <Link
      component={RouterLink}
      to={`/contacts/${contact.id}`}
      state="list"
      color="inherit"
      underline="none"
      sx={{ display: 'block', '&:hover p': { textDecoration: 'underline' } }}
    >
      <Stack
        direction="row"
        sx={{ alignItems: 'center', minWidth: 180, maxWidth: 280, [onePane]: { display: 'none' } }}
      >
        <ContactAvatar contact={contact} size={28} />
        <Typography noWrap sx={{ ml: 2, fontWeight: 500 }}>
          {nameOf(contact)}
        </Typography>
        {contact.isBlocked && <Pill>{t('blocked')}</Pill>}
      </Stack>
      <Box sx={{ display: 'none', mr: 11, my: -1, [onePane]: { display: 'block' } }}>
        <ContactLabel contact={contact} />
      </Box>
    </Link>
  );
}
