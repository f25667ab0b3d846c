import { api, can, contacts, type Contact } from '@balcao/contracts';
import { IconButton } from '@mui/material';
import { MessageSquarePlus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { call, refetchResource, useUser } from '../../../client/index.ts';
import {
  ConfirmDialog,
  RemovalEffects,
  RowButtons,
  sharedTexts,
  toast,
  useTexts,
} from '../../../ui/index.ts';
import { ContactDialog, useContactName } from '../records/index.ts';
import { texts } from './texts.ts';

export function RowActions({ contact }: { contact: Contact }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const user = useUser();
  const name = useContactName()(contact);
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = () => setDialog(undefined);

  async function remove() {
    await call(api.contacts.remove, { params: { id: contact.id } });
    toast(t('deleted'));
    await refetchResource(contacts);
  }

  return (
    <>
      {can(user, 'tickets.manage') && (
        <IconButton
          aria-label={t('writeTo', { name })}
          data-tooltip={t('writeTo', { name })}
          component={Link}
          to={`/tickets?newFor=${contact.id}`}
        >
          <MessageSquarePlus />
        </IconButton>
      )}
      <RowButtons
        name={name}
        onEdit={can(user, 'contacts.manage') ? () => setDialog('edit') : undefined}
        onDelete={can(user, 'contacts.delete') ? () => setDialog('delete') : undefined}
      />
      {dialog === 'edit' && <ContactDialog contact={contact} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={shared('deleteTitle', { name })}
          text={`${shared('deleteQuestion')} ${t('deleteWarning')}`}
          confirmLabel={shared('delete')}
          onConfirm={remove}
          onClose={close}
        >
          <RemovalEffects kind="contact" id={contact.id} />
        </ConfirmDialog>
      )}
    </>
  );
}
