import { can } from '@balcao/contracts';
import { Box, Skeleton, Tab, Tabs } from '@mui/material';
import { Suspense } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useUser } from '../../client/index.ts';
import { ErrorState, hairline, Loading, Page, useTexts } from '../../ui/index.ts';
import { HostedInvoicesTab } from '../billing/index.ts';
import { ClosingReasonsTab } from '../closingReasons/index.ts';
import { CompaniesTab, HelpsTab, PlansTab } from '../platform/index.ts';
import { OptionsForm } from './OptionsForm.tsx';
import { texts } from './texts.ts';
import { useSettings } from './useSettings.ts';

const tabs = [
  { name: 'options', content: OptionsTab, permission: 'settings:manage' },
  { name: 'closingReasons', content: ClosingReasonsTab, permission: 'settings:manage' },
  { name: 'companies', content: CompaniesTab, permission: 'platform:manage' },
  { name: 'plans', content: PlansTab, permission: 'platform:manage' },
  { name: 'invoices', content: HostedInvoicesTab, permission: 'platform:manage' },
  { name: 'helps', content: HelpsTab, permission: 'platform:manage' },
] as const;

const FORM_WIDTH = 680;

export default function SettingsPage() {
  const t = useTexts(texts);
  const [params, setParams] = useSearchParams();
  const user = useUser();
  const offered = tabs.filter(({ permission }) => can(user, permission));
  const { name: chosen, content: Content } =
    offered.find(({ name }) => name === params.get('tab')) ?? offered[0] ?? tabs[0];
  return (
    <Page
      title={t('title')}
      description={t(user.super ? 'superDescription' : 'description')}
      width={user.super ? undefined : FORM_WIDTH}
    >
      <Tabs
        value={chosen}
        variant="scrollable"
        scrollButtons={false}
        aria-label={t('title')}
        onChange={(_event, tab: string) => setParams({ tab }, { replace: true })}
        sx={{ borderBottom: hairline }}
      >
        {offered.map(({ name }) => (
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
  if (settings)
    return (
      <Box sx={{ maxWidth: FORM_WIDTH }}>
        <OptionsForm settings={settings} />
      </Box>
    );
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading rows={5}>
      <Skeleton height={64} />
    </Loading>
  );
}
