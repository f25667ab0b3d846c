import type { api } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';
import { CodeBlock, Field, Notice, RetryNotice, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

interface Props {
  endpoint: typeof api.meta.setup;
  /** Where to paste them. */
  hint: string;
}

export function WebhookAddress({ endpoint, hint }: Props) {
  const t = useTexts(texts);
  const query = useQuery({ queryKey: ['webhookSetup', endpoint.path], queryFn: () => call(endpoint) });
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
        {hint}
      </Typography>
      {!setup.webhookUrl.startsWith('https:') && <Notice tone="warning">{t('needsHttps')}</Notice>}
    </>
  );
}
