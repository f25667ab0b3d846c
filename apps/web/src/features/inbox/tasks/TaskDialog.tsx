import { api, can, tasks, type Contact, type Task } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useState } from 'react';
import { z } from 'zod';
import { call, randomId, useUser } from '../../../client/index.ts';
import {
  changedFields,
  FieldRow,
  FormDialog,
  optionsOf,
  SelectField,
  TextField,
  toast,
  useField,
  useTexts,
} from '../../../ui/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { ContactPicker } from '../../contacts/records/index.ts';
import { texts } from './texts.ts';
import { refetchTasks } from './useTasks.ts';

interface Props {
  task?: Task;
  /** Of a new one. */
  title?: string;
  contactId?: number;
  onSaved?: () => void;
  onClose: () => void;
}

/** As a `datetime-local` field writes an instant. */
const asLocal = (instant: string) =>
  new Date(Date.parse(instant) - new Date(instant).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

const isPast = (typed: string) => Date.parse(typed) < Date.now();

export function TaskDialog({ task, title = '', contactId, onSaved, onClose }: Props) {
  const t = useTexts(texts);
  const me = useUser();
  const { data: users = [] } = useAllUsers();
  const [clientId] = useState(randomId);
  const initial = {
    title: task?.title ?? title,
    dueAt: task?.dueAt ? asLocal(task.dueAt) : '',
    userId: task?.userId ?? me.id,
    contactId: task?.contactId ?? contactId ?? null,
  };
  const schema = z.object({
    title: tasks.draft.shape.title,
    dueAt: z.string().refine((typed) => typed === initial.dueAt || !isPast(typed), t('past')),
    userId: z.int(),
    contactId: z.int().nullable(),
  });

  async function save(values: typeof initial) {
    const toBody = ({ dueAt, ...fields }: typeof initial) => ({
      ...fields,
      dueAt: dueAt ? new Date(dueAt).toISOString() : null,
    });
    await (task
      ? call(api.tasks.update, {
          params: { id: task.id },
          body: changedFields(toBody(values), toBody(initial)),
        })
      : call(api.tasks.create, { body: { ...toBody(values), clientId } }));
    await refetchTasks();
    toast(t('saved'));
    onSaved?.();
  }

  return (
    <FormDialog
      title={t(task ? 'editTask' : 'newTask')}
      schema={schema}
      initial={initial}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="title" label={t('what')} autoFocus />
      <FieldRow>
        <TextField name="dueAt" label={t('dueAt')} hint={t('dueAtHint')} type="datetime-local" />
        <SelectField
          name="userId"
          label={t('owner')}
          options={optionsOf(users.filter(({ id, active }) => active || id === initial.userId))}
        />
      </FieldRow>
      {initial.contactId === null && can(me, 'contacts.read') && <ContactField />}
      <Typography variant="caption" color="textSecondary" sx={{ mt: -2 }}>
        {t('contactHint')}
      </Typography>
    </FormDialog>
  );
}

function ContactField() {
  const t = useTexts(texts);
  const { setValue, frame } = useField<number | null>({ name: 'contactId', label: t('contact') });
  const [picked, setPicked] = useState<Contact | null>(null);

  function pick(contact: Contact | null) {
    setPicked(contact);
    setValue(contact?.id ?? null);
  }
  return (
    <ContactPicker label={frame.label} error={frame.error} value={picked} onChange={pick} only={() => true} />
  );
}
