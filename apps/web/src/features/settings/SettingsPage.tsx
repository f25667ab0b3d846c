import { Skeleton, Tab, Tabs } from '@mui/material';
import { ErrorState, hairline, Loading, Page, useTexts } from '../../ui/index.ts';
import { OptionsForm } from './OptionsForm.tsx';
import { texts } from './texts.ts';
import { useSettings } from './useSettings.ts';

export default function SettingsPage() {
  const t = useTexts(texts);
  const { data: settings, error, refetch } = useSettings();
  return (
    <Page title={t('title')} description={t('description')} width={680}>
      <Tabs value="options" aria-label={t('title')} sx={{ borderBottom: hairline }}>
        <Tab value="options" label={t('options')} />
      </Tabs>
      {settings && <OptionsForm settings={settings} />}
      {!settings && error && <ErrorState error={error} onRetry={refetch} />}
      {!settings && !error && (
        <Loading rows={5}>
          <Skeleton height={64} />
        </Loading>
      )}
    </Page>
  );
}
