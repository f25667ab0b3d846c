import { api, can, contacts, urlOf } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { Download, Merge, Plus, Upload } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { callUnchecked, refetchResource, useLanguage, useUser } from '../../../client/index.ts';
import { Page, phone, SearchBox, useSearch, useTexts } from '../../../ui/index.ts';
import { ImportDialog } from '../imports/index.ts';
import { ContactDialog, MergeDialog } from '../records/index.ts';
import { ContactTable } from './ContactTable.tsx';
import { ListControls } from './ListControls.tsx';
import { texts } from './texts.ts';
import { useColumns } from './useColumns.tsx';
import { useListState } from './useListState.ts';

export default function ContactsPage() {
  const t = useTexts(texts);
  const language = useLanguage();
  const user = useUser();
  const [state, change] = useListState();
  const { box, list } = useSearch(state.search);
  const { columns, menu } = useColumns();
  const [dialog, setDialog] = useState<'add' | 'import' | 'merge'>();
  const close = () => setDialog(undefined);
  const manages = can(user, 'contacts.manage');
  const criteria = { searchParam: list.search || undefined, segmentId: state.segment, filter: state.filter };
  const remember = useEffectEvent((search: string) => search !== (state.search ?? '') && change({ search }));
  useEffect(() => void remember(list.search), [list.search]);

  return (
    <Page
      title={t('title')}
      description={t('description')}
      width={1600}
      tools={
        <Stack
          direction="row"
          sx={{
            flexWrap: 'wrap',
            gap: 2,
            [phone]: { flex: 1, '& > *': { flexGrow: 1 }, '& .MuiButton-startIcon': { display: 'none' } },
          }}
        >
          {can(user, 'contacts.import') && (
            <Button startIcon={<Upload />} onClick={() => setDialog('import')}>
              {t('import')}
            </Button>
          )}
          {can(user, 'contacts.export') && (
            <Button
              startIcon={<Download />}
              href={urlOf(api.spreadsheets.exportContacts, { query: { language, ...criteria } })}
              download
            >
              {t('export')}
            </Button>
          )}
          {manages && (
            <>
              <Button startIcon={<Merge />} onClick={() => setDialog('merge')}>
                {t('merge')}
              </Button>
              <Button variant="contained" startIcon={<Plus />} onClick={() => setDialog('add')}>
                {t('add')}
              </Button>
            </>
          )}
        </Stack>
      }
    >
      <ContactTable criteria={criteria} columns={columns} onClearSearch={list.onClearSearch}>
        <SearchBox {...box} />
        <ListControls columnMenu={menu} />
      </ContactTable>
      {dialog === 'add' && <ContactDialog onClose={close} />}
      {dialog === 'merge' && <MergeDialog onClose={close} />}
      {dialog === 'import' && (
        <ImportDialog
          title={t('importTitle')}
          offersAddressBook
          start={(parts) =>
            callUnchecked(api.spreadsheets.importContacts, parts).finally(
              () => void refetchResource(contacts),
            )
          }
          onClose={close}
        />
      )}
    </Page>
  );
}
