import { api, quickMessages, type QuickMessage } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { Zap } from 'lucide-react';
import { call } from '../../client/index.ts';
import {
  FileField,
  Pill,
  ResourcePage,
  SwitchField,
  TextField,
  useTexts,
  type ChosenFile,
} from '../../ui/index.ts';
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
        { header: t('message'), cell: (quick) => <Quiet>{quick.message}</Quiet> },
        {
          header: t('attachment'),
          cell: (quick) => <Quiet>{quick.mediaName ?? t('noAttachment')}</Quiet>,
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
      afterSave={saveAttachment}
    />
  );
}

async function saveAttachment({ id, isMedia }: QuickMessage, values: object): Promise<void> {
  const { attachment } = values as { attachment: ChosenFile };
  if (attachment instanceof File)
    await call(api.quickMessages.attach, { params: { id }, upload: { files: [attachment] } });
  else if (attachment === null && isMedia) await call(api.quickMessages.detach, { params: { id } });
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

const Quiet = ({ children }: { children: string }) => (
  <Typography noWrap color="textSecondary" sx={{ contain: 'inline-size' }}>
    {children}
  </Typography>
);
