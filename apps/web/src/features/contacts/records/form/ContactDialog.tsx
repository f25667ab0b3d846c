import {
  api,
  can,
  changesTo,
  contactDraft,
  contacts,
  type Contact,
  type FullContact,
} from '@balcao/contracts';
import { Skeleton } from '@mui/material';
import { useState } from 'react';
import { call, refetchResource, replaceRow, useUser } from '../../../../client/index.ts';
import {
  ErrorState,
  FormDialog,
  Loading,
  Modal,
  toast,
  useDelayed,
  useTexts,
  writeNumber,
} from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { cacheContact, useFullContact } from '../useFullContact.ts';
import { ContactFields } from './ContactFields.tsx';
import { PersonalData } from './PersonalData.tsx';

interface Props {
  /** The one to edit. Without it, the dialog makes a new one. */
  contact?: Pick<Contact, 'id'>;
  /** What a new one starts with. */
  initial?: { name?: string; number?: string };
  onSaved?: (contact: FullContact) => void;
  onClose: () => void;
}

export default function ContactDialog({ contact, initial, onSaved, onClose }: Props) {
  const t = useTexts(texts);
  function finish(saved: FullContact) {
    cacheContact(saved);
    replaceRow(contacts, saved);
    void refetchResource(contacts);
    toast(t('saved'));
    onSaved?.(saved);
  }
  // React hands a dialog's events to the components around it, and one of those may be a form too.
  return (
    <div style={{ display: 'contents' }} onSubmit={(event) => event.stopPropagation()}>
      {contact ? (
        <EditDialog id={contact.id} onSaved={finish} onClose={onClose} />
      ) : (
        <FormDialog
          title={t('add')}
          schema={contactDraft}
          initial={{ name: initial?.name ?? '', number: initial?.number ?? '', email: '', extraInfo: [] }}
          onSubmit={(body) => call(api.contacts.create, { body }).then(finish)}
          onClose={onClose}
        >
          <ContactFields />
        </FormDialog>
      )}
    </div>
  );
}

const draftOf = ({ name, number, email, extraInfo }: FullContact) => ({
  name,
  number: writeNumber(number),
  email,
  extraInfo,
});

function EditDialog({ id, onSaved, onClose }: { id: number } & Required<Pick<Props, 'onSaved' | 'onClose'>>) {
  const t = useTexts(texts);
  const mayErase = can(useUser(), 'contacts.delete');
  const { data, error, refetch, isFetching } = useFullContact(id);
  // Changes are measured from what the form opened with, so that a colleague's meanwhile are not undone.
  const [opened, setOpened] = useState<FullContact>();
  const isSlow = useDelayed(true, 300, false);
  if (data && !isFetching && !opened) setOpened(data);
  if (!opened) {
    if (!error && !isSlow) return null;
    return (
      <Modal title={t('edit')} width={520} onClose={onClose}>
        {error ? (
          <ErrorState error={error} onRetry={refetch} />
        ) : (
          <Loading rows={3}>
            <Skeleton height={64} sx={{ mx: 5 }} />
          </Loading>
        )}
      </Modal>
    );
  }

  const initial = draftOf(opened);
  const schema = changesTo(initial);
  return (
    <FormDialog
      title={t('edit')}
      schema={schema}
      initial={initial}
      readStored={() => call(api.contacts.show, { params: { id } }).then(draftOf)}
      onSubmit={(values) =>
        call(api.contacts.update, { params: { id }, body: schema.parse(values) }).then(onSaved)
      }
      onClose={onClose}
    >
      <ContactFields contact={opened} isNumberFixed={data?.hasHiddenTickets} />
      {mayErase && !opened.isGroup && <PersonalData contact={opened} onErased={onClose} />}
    </FormDialog>
  );
}
