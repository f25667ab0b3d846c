import {
  api,
  can,
  changesTo,
  contacts,
  inLanguage,
  newContact,
  valuesIn,
  type Contact,
  type ContactField,
  type FullContact,
  type Language,
} from '@balcao/contracts';
import { Skeleton } from '@mui/material';
import { useState } from 'react';
import { z } from 'zod';
import { call, refetchResource, replaceRow, useLanguage, useUser } from '../../../../client/index.ts';
import {
  changedFields,
  ErrorState,
  FormDialog,
  Loading,
  Modal,
  toast,
  useDelayed,
  useTexts,
  writeNumber,
} from '../../../../ui/index.ts';
import { useContactFields, writtenValueOf } from '../../fields/index.ts';
import { texts } from '../texts.ts';
import { cacheContact, useFullContact } from '../useFullContact.ts';
import { ContactFields } from './ContactFields.tsx';
import { PersonalData } from './PersonalData.tsx';

interface Props {
  /** The one to edit. Without it, the dialog makes a new one. */
  contact?: Pick<Contact, 'id'>;
  /** What a new one starts with. */
  initial?: { name?: string; number?: string; email?: string };
  onSaved?: (contact: FullContact) => void;
  onClose: () => void;
}

const draftOf = (contact: Partial<FullContact>, fields: ContactField[], language: Language) => ({
  name: contact.name ?? '',
  number: contact.id ? writeNumber(contact.number ?? '') : (contact.number ?? ''),
  email: contact.email ?? '',
  otherInfo: contact.otherInfo ?? [],
  fields: Object.fromEntries(
    fields.map((field) => [field.key, writtenValueOf(contact.fields, field, language)]),
  ),
});

export default function ContactDialog({ contact, initial: given = {}, onSaved, onClose }: Props) {
  const t = useTexts(texts);
  const language = useLanguage();
  const mayErase = can(useUser(), 'contacts.delete');
  const [stored, own] = [useFullContact(contact?.id), useContactFields()];
  // Changes are measured from what the form opened with, so that a colleague's meanwhile are not undone.
  const [opened, setOpened] = useState<{ contact?: FullContact; fields: ContactField[] }>();
  const isSlow = useDelayed(true, 300, false);
  const title = t(contact ? 'edit' : 'add');
  if (!opened) {
    if (own.data && (!contact || (stored.data && !stored.isFetching)))
      setOpened({ contact: stored.data, fields: own.data });
    const failed = [stored, own].find(({ error }) => error);
    if (!failed && !isSlow) return null;
    return (
      <Modal title={title} width={520} onClose={onClose}>
        {failed?.error ? (
          <ErrorState error={failed.error} onRetry={failed.refetch} />
        ) : (
          <Loading rows={3}>
            <Skeleton height={64} sx={{ mx: 5 }} />
          </Loading>
        )}
      </Modal>
    );
  }

  const initial = draftOf(opened.contact ?? given, opened.fields, language);
  const basics = contact ? changesTo(initial) : newContact;
  const changedValues = (values: Record<string, string>) =>
    changedFields(values, initial.fields) as Record<string, string>;
  const schema = z.custom<typeof initial>().superRefine(({ fields, ...values }, context) => {
    const checks = [
      basics.safeParse(values, inLanguage(language)),
      z
        .object({ fields: valuesIn(opened.fields) })
        .safeParse({ fields: changedValues(fields) }, inLanguage(language)),
    ];
    for (const { path, message } of checks.flatMap(({ error }) => error?.issues ?? []))
      context.addIssue({ code: 'custom', path, message });
  });

  async function save({ fields, ...values }: typeof initial) {
    const changed = { fields: changedValues(fields) };
    const saved = await (contact
      ? call(api.contacts.update, {
          params: { id: contact.id },
          body: { ...basics.parse(values), ...changed },
        })
      : call(api.contacts.create, { body: { ...values, ...changed } }));
    cacheContact(saved);
    replaceRow(contacts, saved);
    void refetchResource(contacts);
    toast(t('saved'));
    onSaved?.(saved);
  }

  // React hands a dialog's events to the components around it, and one of those may be a form too.
  return (
    <div style={{ display: 'contents' }} onSubmit={(event) => event.stopPropagation()}>
      <FormDialog
        title={title}
        schema={schema}
        initial={initial}
        readStored={
          contact &&
          (async () =>
            draftOf(await call(api.contacts.show, { params: { id: contact.id } }), opened.fields, language))
        }
        onSubmit={save}
        onClose={onClose}
      >
        <ContactFields contact={opened.contact} isNumberFixed={stored.data?.hasHiddenTickets} />
        {mayErase && opened.contact?.isGroup === false && (
          <PersonalData contact={opened.contact} onErased={onClose} />
        )}
      </FormDialog>
    </div>
  );
}
