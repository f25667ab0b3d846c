import { helps } from '@balcao/contracts';
import { CircleHelp } from 'lucide-react';
import { ResourcePage, SecondaryLine, TextField, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

export default function HelpsTab() {
  const t = useTexts(texts);
  return (
    <ResourcePage
      inTab
      resource={helps}
      texts={texts}
      icon={<CircleHelp />}
      nameOf={({ title }) => title}
      columns={[
        { header: t('helpTitle'), cell: ({ title }) => title, width: 280 },
        {
          header: t('helpDescription'),
          cell: ({ description }) => <SecondaryLine>{description}</SecondaryLine>,
        },
        { header: t('video'), cell: ({ video }) => video, width: 160, wideOnly: true },
      ]}
      draftOf={(help) => ({
        title: help?.title ?? '',
        video: help?.video ?? '',
        description: help?.description ?? '',
      })}
      fields={HelpFields}
    />
  );
}

function HelpFields() {
  const t = useTexts(texts);
  return (
    <>
      <TextField name="title" label={t('helpTitle')} autoFocus />
      <TextField name="video" label={t('video')} hint={t('videoHint')} />
      <TextField name="description" label={t('helpDescription')} multiline minRows={3} maxRows={10} />
    </>
  );
}
