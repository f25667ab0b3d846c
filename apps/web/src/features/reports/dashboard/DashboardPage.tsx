import { api, can, urlOf, type DashboardQuery, type SignedInUser } from '@balcao/contracts';
import { Box, Button, Skeleton, Stack, Typography } from '@mui/material';
import { Download } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { ApiError, draftStorage, useLanguage, useUser } from '../../../client/index.ts';
import { ErrorState, Loading, Page, sideBySide, useTexts } from '../../../ui/index.ts';
import { SummarySwitch } from '../weeklySummary/index.ts';
import { Breakdown } from './Breakdown.tsx';
import { ClosingReasons, PerDay, PerUser } from './Charts.tsx';
import { Counters } from './Counters.tsx';
import { Filters } from './Filters.tsx';
import { HeatMap } from './HeatMap.tsx';
import { texts } from './texts.ts';
import { useDashboard } from './useFigures.ts';
import { writePeriod } from './writePeriod.ts';

const ConversationsDialog = lazy(() => import('./ConversationsDialog.tsx'));

function scopeOf(user: SignedInUser) {
  if (can(user, 'dashboard.readAll')) return user.storeIds.length > 0 ? 'ofStores' : 'admin';
  return can(user, 'tickets.peek') ? 'supervisor' : 'user';
}

export default function DashboardPage() {
  const t = useTexts(texts);
  const language = useLanguage();
  const user = useUser();
  const [params] = useSearchParams();
  const key = `${user.id}:dashboard`;
  // The weekly summary links to its own week.
  const linked = params.has('date_from')
    ? api.dashboard.show.query.safeParse(Object.fromEntries(params)).data
    : undefined;
  const [filters, setFilters] = useState(() => linked ?? draftStorage.get<DashboardQuery>(key) ?? {});
  useEffect(() => draftStorage.set(key, filters), [key, filters]);
  const { data, error, refetch, isPlaceholderData } = useDashboard(filters);
  // A remembered queue, agent or connection may have been deleted since.
  if (error instanceof ApiError && error.status === 404 && Object.keys(filters).length > 0) setFilters({});

  return (
    <Page
      title={t('title')}
      description={t(scopeOf(user))}
      tools={(['xlsx', 'csv'] as const).map((format) => (
        <Button
          key={format}
          startIcon={<Download />}
          href={urlOf(api.dashboard.export, { query: { ...filters, format, language } })}
          download
        >
          {t('exportAs', { format: format.toUpperCase() })}
        </Button>
      ))}
    >
      <Filters filters={filters} shown={data?.period} onChange={setFilters} />
      {error && <ErrorState error={error} onRetry={refetch} />}
      {!data && !error && (
        <Loading rows={3}>
          <Skeleton variant="rounded" height={88} sx={{ mb: 3 }} />
        </Loading>
      )}
      {data && (
        <Stack aria-busy={isPlaceholderData} sx={{ gap: 3 }}>
          <Stack direction="row" sx={{ alignItems: 'center', gap: 3 }}>
            <Typography variant="h2">{t('now')}</Typography>
            {can(user, 'supervision.read') && (
              <Button variant="text" size="small" component={Link} to="/supervision">
                {t('toSupervision')}
              </Button>
            )}
          </Stack>
          <Counters dashboard={data} isLive />
          <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'baseline', columnGap: 3, mt: 2 }}>
            <Typography variant="h2">{t('inPeriod')}</Typography>
            <Typography color="textSecondary">
              {t('compared', {
                period: writePeriod(data.period),
                previous: writePeriod(data.previous.period),
              })}
            </Typography>
          </Stack>
          <Counters dashboard={data} />
          <Breakdown filters={filters} attendants={data.attendants} />
          <PerDay filters={filters} isOneDay={data.period.from === data.period.to} />
          <Box sx={sideBySide}>
            <PerUser filters={filters} />
            <ClosingReasons reasons={data.closingReasons} />
          </Box>
          <HeatMap weekdays={data.heatMap} />
          <SummarySwitch />
        </Stack>
      )}
      <Suspense>
        {params.has('figure') && (
          <ConversationsDialog key={params.toString()} filters={filters} params={params} />
        )}
      </Suspense>
    </Page>
  );
}
