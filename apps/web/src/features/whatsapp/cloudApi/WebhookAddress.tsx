import { api } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';
import { CodeBlock, Field, Notice, RetryNotice, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function WebhookAddress() {
  const t = useTexts(texts);
  const query = useQuery({ queryKey: ['cloudApiSetup'], queryFn: () => call(api.cloudApi.setup) });
  const { data: setup } = query;
  if (!setup) return <RetryNotice query={query} />;
  return (
    <>
      {(['webhookUrl', 'verifyToken'] as const).map((name) => (
        <Field key={name} id={name} label={t(name)} group>
          <CodeBlock name={t(name)}>{setup[name]}</CodeBlock>
        </Field>
      ))}
      <Typography variant="caption" color="textSecondary" sx={{ mt: -2 }}>
        {t('webhookHint')}
      </Typography>
      {!setup.webhookUrl.startsWith('https:') && <Notice tone="warning">{t('needsHttps')}</Notice>}
    </>
  );
}
