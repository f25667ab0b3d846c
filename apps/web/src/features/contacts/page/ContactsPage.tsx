import { api, contacts, urlOf } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { Download, Merge, Plus, Upload } from 'lucide-react';
import { useState } from 'react';
import { call, refetchResource, useLanguage } from '../../../client/index.ts';
import { Page, phone, SearchBox, useDelayed, useTexts } from '../../../ui/index.ts';
import { ImportDialog } from '../../spreadsheets/index.ts';
import ContactDialog from '../form/ContactDialog.tsx';
import { MergeDialog } from '../merge/MergeDialog.tsx';
import { texts as contactTexts } from '../texts.ts';
import { ContactTable } from './ContactTable.tsx';
import { texts } from './texts.ts';

const TYPING_PAUSE_MS = 250;

export default function ContactsPage() {
  const t = useTexts(texts);
  const common = useTexts(contactTexts);
  const language = useLanguage();
  const [typed, setTyped] = useState('');
  const search = useDelayed(typed.trim(), TYPING_PAUSE_MS);
  const [dialog, setDialog] = useState<'add' | 'import' | 'merge'>();
  const close = () => setDialog(undefined);

  return (
    <Page
      title={t('title')}
      description={t('description')}
      tools={
        <>
          <SearchBox value={typed} onChange={setTyped} />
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
        <Button startIcon={<Upload />} onClick={() => setDialog('import')}>
          {t('import')}
        </Button>
        <Button
          startIcon={<Download />}
          href={urlOf(api.spreadsheets.exportContacts, { query: { language } })}
          download
        >
          {t('export')}
        </Button>
        <Button startIcon={<Merge />} onClick={() => setDialog('merge')}>
          {t('merge')}
        </Button>
      </Stack>
      <ContactTable search={search} onClearSearch={() => setTyped('')} />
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
