import { quickMessages } from '@balcao/contracts';
import { Zap } from 'lucide-react';
import {
  FileField,
  Pill,
  ResourcePage,
  SecondaryLine,
  SwitchField,
  TextField,
  useTexts,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';

const VARIABLES = '{{firstName}}, {{name}}, {{ms}}, {{protocol}}, {{hora}}';

export default function QuickMessagesPage() {
  const t = useTexts(texts);
  return (
    <ResourcePage
      resource={quickMessages}
      texts={texts}
      icon={<Zap />}
      nameOf={(quick) => `/${quick.shortcode}`}
      columns={[
        {
          header: t('shortcode'),
          cell: (quick) => (
            <>
              /{quick.shortcode}
              {quick.geral && <Pill>{t('general')}</Pill>}
              {!quick.status && <Pill>{t('inactive')}</Pill>}
            </>
          ),
          width: 260,
        },
        { header: t('message'), cell: (quick) => <SecondaryLine>{quick.message}</SecondaryLine> },
        {
          header: t('attachment'),
          cell: (quick) => <SecondaryLine>{quick.mediaName ?? t('noAttachment')}</SecondaryLine>,
          width: 220,
          wideOnly: true,
        },
      ]}
      draftOf={(quick) => ({
        shortcode: quick?.shortcode ?? '',
        message: quick?.message ?? '',
        geral: quick?.geral ?? false,
        status: quick?.status ?? true,
        attachment: quick?.mediaName ?? null,
      })}
      fields={QuickMessageFields}
    />
  );
}

function QuickMessageFields() {
  const t = useTexts(texts);
  return (
    <>
      <TextField name="shortcode" label={t('shortcode')} startAdornment="/" autoFocus />
      <TextField
        name="message"
        label={t('message')}
        hint={t('messageHint', { variables: VARIABLES })}
        multiline
        minRows={4}
        maxRows={10}
      />
      <FileField name="attachment" label={t('attachment')} />
      <SwitchField name="geral" label={t('general')} hint={t('generalHint')} />
      <SwitchField name="status" label={t('active')} hint={t('activeHint')} />
    </>
  );
}
