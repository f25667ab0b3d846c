import { can } from '@balcao/contracts';
import { Box, Skeleton } from '@mui/material';
import { useLanguage, useUser } from '../../../client/index.ts';
import { ErrorState, Loading, Page, TabbedContent, useTexts } from '../../../ui/index.ts';
import { HoursTab } from '../hours/index.ts';
import { OptionsForm } from './OptionsForm.tsx';
import { settingsTabs } from './slots.ts';
import { texts } from './texts.ts';
import { useSettings } from './useSettings.ts';

const ownTabs = [
  { name: 'options', label: texts.options, content: OptionsTab, permission: 'settings.manage' },
  { name: 'hours', label: texts.hours, content: HoursTab, permission: 'settings.manage' },
] as const;

const FORM_WIDTH = 680;

export default function SettingsPage() {
  const t = useTexts(texts);
  const language = useLanguage();
  const user = useUser();
  const hasHours = useSettings().data?.scheduleType === 'company';
  const offered = [...ownTabs, ...settingsTabs.entries].filter(
    ({ name, permission }) => can(user, permission) && (name !== 'hours' || hasHours),
  );
  return (
    <Page
      title={t('title')}
      description={t(user.super ? 'superDescription' : 'description')}
      width={user.super ? undefined : FORM_WIDTH}
    >
      <TabbedContent
        label={t('title')}
        tabs={offered.map((tab) => ({ ...tab, label: tab.label[language] }))}
      />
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
