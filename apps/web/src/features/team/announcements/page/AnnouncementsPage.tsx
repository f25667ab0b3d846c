import { announcements } from '@balcao/contracts';
import { Megaphone } from 'lucide-react';
import {
  FileField,
  ResourcePage,
  SecondaryLine,
  SelectField,
  SwitchField,
  TextField,
  useTexts,
} from '../../../../ui/index.ts';
import { priorities, Priority } from '../Priority.tsx';
import { texts } from './texts.ts';

export default function AnnouncementsPage() {
  const t = useTexts(texts);
  return (
    <ResourcePage
      resource={announcements}
      texts={texts}
      icon={<Megaphone />}
      nameOf={({ title }) => title}
      columns={[
        { header: t('heading'), cell: ({ title }) => title },
        { header: t('priority'), cell: (announcement) => <Priority of={announcement} />, width: 140 },
        {
          header: t('image'),
          cell: ({ mediaName }) => <SecondaryLine>{mediaName ?? t('noImage')}</SecondaryLine>,
          width: 220,
          wideOnly: true,
        },
        { header: t('status'), cell: ({ status }) => t(status ? 'active' : 'inactive'), width: 120 },
      ]}
      draftOf={(announcement) => ({
        title: announcement?.title ?? '',
        text: announcement?.text ?? '',
        priority: announcement?.priority ?? 3,
        status: announcement?.status ?? true,
        attachment: announcement?.mediaName ?? null,
      })}
      fields={AnnouncementFields}
    />
  );
}

function AnnouncementFields() {
  const t = useTexts(texts);
  return (
    <>
      <TextField name="title" label={t('heading')} autoFocus />
      <TextField name="text" label={t('text')} multiline minRows={5} maxRows={12} />
      <SelectField
        name="priority"
        label={t('priority')}
        options={priorities.map(({ value, name }) => ({ value, label: t(name) }))}
      />
      <FileField name="attachment" label={t('image')} hint={t('imageHint')} accept=".png,.jpg,.jpeg" />
      <SwitchField name="status" label={t('active')} hint={t('activeHint')} />
    </>
  );
}
