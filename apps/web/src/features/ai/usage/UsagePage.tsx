import { api, can, todayIn } from '@balcao/contracts';
import { Button, Skeleton, Stack } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { call, useLanguage, useUser } from '../../../client/index.ts';
import { ErrorState, Loading, Page, Select, useTexts } from '../../../ui/index.ts';
import { useSettings } from '../../accounts/settings/index.ts';
import { OptionsDialog } from './OptionsDialog.tsx';
import { Results } from './Results.tsx';
import { texts } from './texts.ts';
import { Tokens } from './Tokens.tsx';

const MONTHS_OFFERED = 24;

export default function UsagePage() {
  const t = useTexts(texts);
  const language = useLanguage();
  const user = useUser();
  const { data: settings } = useSettings();
  const [month, setMonth] = useState<string>();
  const [openedAt] = useState(() => new Date());
  const [isEditing, setEditing] = useState(false);
  const { data, error, refetch } = useQuery({
    queryKey: ['aiUsage', month, settings?.aiMonthlyTokens],
    queryFn: () =>
      Promise.all([
        call(api.aiUsage.tokens, { query: { month } }),
        call(api.aiUsage.report, { query: { month } }),
      ]),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  const today = new Date(todayIn(settings?.timeZone ?? 'UTC', openedAt));
  const months = Array.from({ length: MONTHS_OFFERED }, (_, ago) => {
    const first = new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - ago));
    const label = first.toLocaleDateString(language, { month: 'long', year: 'numeric', timeZone: 'UTC' });
    return { value: first.toISOString().slice(0, 'yyyy-mm'.length), label };
  });

  return (
    <Page
      title={t('title')}
      description={t('description')}
      tools={
        <>
          <Select
            input={{ inputProps: { 'aria-label': t('month') } }}
            value={month ?? data?.[0].month ?? null}
            options={months}
            onChange={(chosen) => setMonth(String(chosen))}
          />
          {can(user, 'settings.manage') && (
            <Button startIcon={<SlidersHorizontal />} disabled={!settings} onClick={() => setEditing(true)}>
              {t('options')}
            </Button>
          )}
        </>
      }
    >
      {error && <ErrorState error={error} onRetry={refetch} />}
      {!error && !data && (
        <Loading rows={3}>
          <Skeleton height={120} />
        </Loading>
      )}
      {!error && data && (
        <Stack sx={{ gap: 3 }}>
          <Results rows={data[1].rows} />
          <Tokens usage={data[0]} isCurrent={!month || month === months[0]?.value} />
        </Stack>
      )}
      {isEditing && settings && <OptionsDialog settings={settings} onClose={() => setEditing(false)} />}
    </Page>
  );
}
