import { api, can, contacts, type Contact } from '@balcao/contracts';
import { Box, IconButton, Stack, Tooltip, Typography } from '@mui/material';
import { BookUser, MessageSquarePlus, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { call, refetchResource, useUser } from '../../../../client/index.ts';
import {
  ActionIcon,
  ConfirmDialog,
  onePane,
  Pill,
  RemovalEffects,
  ResourceList,
  sharedTexts,
  toast,
  useTexts,
  writeNumber,
} from '../../../../ui/index.ts';
import { ContactAvatar } from '../ContactAvatar.tsx';
import { ContactLabel } from '../ContactLabel.tsx';
import ContactDialog from '../form/ContactDialog.tsx';
import { texts as contactTexts } from '../texts.ts';
import { useContactName } from '../useContactName.ts';
import { texts } from './texts.ts';

export function ContactTable({ search, onClearSearch }: { search: string; onClearSearch: () => void }) {
  const t = useTexts(texts);
  const common = useTexts(contactTexts);
  const shared = useTexts(sharedTexts);
  const nameOf = useContactName();
  const user = useUser();
  const mayDelete = can(user, 'contacts.delete');
  const [editing, setEditing] = useState<Contact>();
  const [deleting, setDeleting] = useState<Contact>();

  async function remove({ id }: Contact) {
    await call(api.contacts.remove, { params: { id } });
    await refetchResource(contacts);
    toast(t('deleted'));
  }

  const numberOf = ({ number, isGroup }: Contact) => (
    <Typography color={number ? undefined : 'textSecondary'} sx={{ fontVariantNumeric: 'tabular-nums' }}>
      {writeNumber(number) || common(isGroup ? 'group' : 'hiddenNumber')}
    </Typography>
  );

  return (
    <>
      <ResourceList
        resource={contacts}
        label={t('title')}
        search={search}
        onClearSearch={onClearSearch}
        empty={{ icon: <BookUser />, text: t(can(user, 'contacts.import') ? 'empty' : 'emptyWithoutImport') }}
        columns={[
          { header: shared('name'), cell: (contact) => <NameCell contact={contact} /> },
          { header: t('whatsapp'), cell: numberOf, width: 220, wideOnly: true },
          { header: shared('email'), cell: ({ email }) => email, width: 300, wideOnly: true },
        ]}
        actions={(contact) => {
          const name = nameOf(contact);
          return (
            <>
              <Tooltip title={t('writeTo', { name })}>
                <IconButton component={Link} to={`/tickets?newFor=${contact.id}`}>
                  <MessageSquarePlus />
                </IconButton>
              </Tooltip>
              <ActionIcon
                label={shared('editNamed', { name })}
                icon={Pencil}
                onClick={() => setEditing(contact)}
              />
              {mayDelete && (
                <ActionIcon
                  label={shared('deleteNamed', { name })}
                  icon={Trash2}
                  onClick={() => setDeleting(contact)}
                />
              )}
            </>
          );
        }}
      />
      {editing && <ContactDialog contact={editing} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <ConfirmDialog
          title={shared('deleteTitle', { name: nameOf(deleting) })}
          text={`${shared('deleteQuestion')} ${t('deleteWarning')}`}
          confirmLabel={shared('delete')}
          onConfirm={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          <RemovalEffects kind="contact" id={deleting.id} />
        </ConfirmDialog>
      )}
    </>
  );
}

/** On a narrow screen it carries the number too, and leaves room for three buttons. */
function NameCell({ contact }: { contact: Contact }) {
  const common = useTexts(contactTexts);
  const nameOf = useContactName();
  return (
    <>
      <Stack
        direction="row"
        sx={{ alignItems: 'center', contain: 'inline-size', [onePane]: { display: 'none' } }}
      >
        <ContactAvatar contact={contact} size={28} />
        <Typography noWrap sx={{ ml: 2, fontWeight: 500 }}>
          {nameOf(contact)}
        </Typography>
        {contact.isBlocked && <Pill>{common('blocked')}</Pill>}
      </Stack>
      <Box sx={{ display: 'none', mr: 11, my: -1, [onePane]: { display: 'block' } }}>
        <ContactLabel contact={contact} />
      </Box>
    </>
  );
}
