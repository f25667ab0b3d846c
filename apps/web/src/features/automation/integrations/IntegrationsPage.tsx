import { integrations, typebotDefaults, type Integration } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { Workflow } from 'lucide-react';
import { ResourcePage, sharedTexts, useTexts } from '../../../ui/index.ts';
import { IntegrationFields } from './IntegrationFields.tsx';
import { texts, typeNames } from './texts.ts';

/** The host alone, since the rest of a webhook's address is its password. */
function targetOf({ type, projectName, urlN8N, typebotSlug }: Integration): string {
  if (type === 'dialogflow') return projectName;
  const { host } = new URL(urlN8N);
  return type === 'typebot' ? `${typebotSlug} · ${host}` : host;
}

const draftOf = (row?: Integration) => ({
  type: row?.type ?? 'typebot',
  name: row?.name ?? '',
  projectName: row?.type === 'dialogflow' ? row.projectName : '',
  jsonContent: '',
  language: row?.language ?? 'pt-BR',
  urlN8N: row?.urlN8N ?? '',
  typebotSlug: row?.typebotSlug ?? '',
  typebotExpires: (row ?? typebotDefaults).typebotExpires,
  typebotDelayMessage: (row ?? typebotDefaults).typebotDelayMessage,
  typebotKeywordFinish: row?.typebotKeywordFinish ?? '',
  typebotKeywordRestart: row?.typebotKeywordRestart ?? '',
  typebotUnknownMessage: row?.typebotUnknownMessage ?? '',
  typebotRestartMessage: row?.typebotRestartMessage ?? '',
});

export default function IntegrationsPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);

  return (
    <ResourcePage
      resource={integrations}
      texts={texts}
      icon={<Workflow />}
      nameOf={({ name }) => name}
      columns={[
        { header: t('id'), cell: ({ id }) => id, width: 72, wideOnly: true },
        { header: shared('name'), cell: ({ name }) => name, width: 300 },
        { header: t('type'), cell: ({ type }) => typeNames[type], width: 140 },
        {
          header: t('target'),
          cell: (row) => (
            <Typography noWrap color="textSecondary" sx={{ contain: 'inline-size' }}>
              {targetOf(row)}
            </Typography>
          ),
          wideOnly: true,
        },
      ]}
      draftOf={draftOf}
      fields={IntegrationFields}
    />
  );
}
