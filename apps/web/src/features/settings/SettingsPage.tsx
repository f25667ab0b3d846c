import { can } from '@balcao/contracts';
import { Box, Skeleton } from '@mui/material';
import { useUser } from '../../client/index.ts';
import { ErrorState, Loading, Page, TabbedContent, useTexts } from '../../ui/index.ts';
import { HostedInvoicesTab } from '../billing/index.ts';
import { ClosingReasonsTab } from '../closingReasons/index.ts';
import { HoursTab } from '../hours/index.ts';
import { CompaniesTab, HelpsTab, PlansTab } from '../platform/index.ts';
import { OptionsForm } from './OptionsForm.tsx';
import { texts } from './texts.ts';
import { useSettings } from './useSettings.ts';

const tabs = [
  { name: 'options', content: OptionsTab, permission: 'settings:manage' },
  { name: 'hours', content: HoursTab, permission: 'settings:manage' },
  { name: 'closingReasons', content: ClosingReasonsTab, permission: 'settings:manage' },
  { name: 'companies', content: CompaniesTab, permission: 'platform:manage' },
  { name: 'plans', content: PlansTab, permission: 'platform:manage' },
  { name: 'invoices', content: HostedInvoicesTab, permission: 'platform:manage' },
  { name: 'helps', content: HelpsTab, permission: 'platform:manage' },
] as const;

const FORM_WIDTH = 680;

export default function SettingsPage() {
  const t = useTexts(texts);
  const user = useUser();
  const hasHours = useSettings().data?.scheduleType === 'company';
  const offered = tabs.filter(
    ({ name, permission }) => can(user, permission) && (name !== 'hours' || hasHours),
  );
  return (
    <Page
      title={t('title')}
      description={t(user.super ? 'superDescription' : 'description')}
      width={user.super ? undefined : FORM_WIDTH}
    >
      <TabbedContent label={t('title')} tabs={offered.map((tab) => ({ ...tab, label: t(tab.name) }))} />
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
