import { Skeleton, Tab, Tabs } from '@mui/material';
import { Suspense } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ErrorState, hairline, Loading, Page, useTexts } from '../../ui/index.ts';
import { ClosingReasonsTab } from '../closingReasons/index.ts';
import { OptionsForm } from './OptionsForm.tsx';
import { texts } from './texts.ts';
import { useSettings } from './useSettings.ts';

const tabs = [
  { name: 'options', content: OptionsTab },
  { name: 'closingReasons', content: ClosingReasonsTab },
] as const;

export default function SettingsPage() {
  const t = useTexts(texts);
  const [params, setParams] = useSearchParams();
  const { name: chosen, content: Content } = tabs.find(({ name }) => name === params.get('tab')) ?? tabs[0];
  return (
    <Page title={t('title')} description={t('description')} width={680}>
      <Tabs
        value={chosen}
        aria-label={t('title')}
        onChange={(_event, tab: string) => setParams({ tab }, { replace: true })}
        sx={{ borderBottom: hairline }}
      >
        {tabs.map(({ name }) => (
          <Tab key={name} value={name} label={t(name)} />
        ))}
      </Tabs>
      <Suspense>
        <Content />
      </Suspense>
    </Page>
  );
}

function OptionsTab() {
  const { data: settings, error, refetch } = useSettings();
  if (settings) return <OptionsForm settings={settings} />;
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading rows={5}>
      <Skeleton height={64} />
    </Loading>
  );
}
