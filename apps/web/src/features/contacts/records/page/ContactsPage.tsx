import { api, can, contacts, urlOf } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { Download, Merge, Plus, Upload } from 'lucide-react';
import { useState } from 'react';
import { call, refetchResource, useLanguage, useUser } from '../../../../client/index.ts';
import { Page, phone, SearchBox, useSearch, useTexts } from '../../../../ui/index.ts';
import { ImportDialog } from '../../imports/index.ts';
import ContactDialog from '../form/ContactDialog.tsx';
import { MergeDialog } from '../merge/MergeDialog.tsx';
import { texts as contactTexts } from '../texts.ts';
import { ContactTable } from './ContactTable.tsx';
import { texts } from './texts.ts';

export default function ContactsPage() {
  const t = useTexts(texts);
  const common = useTexts(contactTexts);
  const language = useLanguage();
  const user = useUser();
  const { box, list } = useSearch();
  const [dialog, setDialog] = useState<'add' | 'import' | 'merge'>();
  const close = () => setDialog(undefined);

  return (
    <Page
      title={t('title')}
      description={t('description')}
      tools={
        <>
          <SearchBox {...box} />
          <Button variant="contained" startIcon={<Plus />} onClick={() => setDialog('add')}>
            {common('add')}
          </Button>
        </>
      }
    >
      <Stack
        direction="row"
        sx={{
          flexWrap: 'wrap',
          gap: 2,
          mb: 4,
          [phone]: { mt: -3, '& > *': { flexGrow: 1 }, '& .MuiButton-startIcon': { display: 'none' } },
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
            href={urlOf(api.spreadsheets.exportContacts, { query: { language } })}
            download
          >
            {t('export')}
          </Button>
        )}
        <Button startIcon={<Merge />} onClick={() => setDialog('merge')}>
          {t('merge')}
        </Button>
      </Stack>
      <ContactTable {...list} />
      {dialog === 'add' && <ContactDialog onClose={close} />}
      {dialog === 'merge' && <MergeDialog onClose={close} />}
      {dialog === 'import' && (
        <ImportDialog
          title={t('importTitle')}
          offersAddressBook
          start={(upload) =>
            call(api.spreadsheets.importContacts, { upload }).finally(() => void refetchResource(contacts))
          }
          onClose={close}
        />
      )}
    </Page>
  );
}
