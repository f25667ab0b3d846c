import { api, urlOf, type DashboardQuery } from '@balcao/contracts';
import { Box, Button, Skeleton, Stack } from '@mui/material';
import { Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import { ApiError, draftStorage, useLanguage, useUser } from '../../../client/index.ts';
import { ErrorState, Loading, onePane, Page, useTexts } from '../../../ui/index.ts';
import { Attendants } from './Attendants.tsx';
import { ClosingReasons, PerDay, PerUser } from './Charts.tsx';
import { Counters } from './Counters.tsx';
import { Filters } from './Filters.tsx';
import { HeatMap } from './HeatMap.tsx';
import { texts } from './texts.ts';
import { useDashboard } from './useFigures.ts';
import { writePeriod } from './writeFigure.ts';

export default function DashboardPage() {
  const t = useTexts(texts);
  const language = useLanguage();
  const { id, profile } = useUser();
  const key = `${id}:dashboard`;
  const [filters, setFilters] = useState(() => draftStorage.get<DashboardQuery>(key) ?? {});
  useEffect(() => draftStorage.set(key, filters), [key, filters]);
  const { data, error, refetch, isPlaceholderData } = useDashboard(filters);
  // A remembered queue, agent or connection may have been deleted since.
  if (error instanceof ApiError && error.status === 404 && Object.keys(filters).length > 0) setFilters({});
  const periods =
    data && t('compared', { period: writePeriod(data.period), previous: writePeriod(data.previous.period) });

  return (
    <Page
      title={t('title')}
      description={[t(profile), periods].filter(Boolean).join(' · ')}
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
          <Counters dashboard={data} />
          <PerDay filters={filters} isOneDay={data.period.from === data.period.to} />
          <Box
            sx={{
              display: 'grid',
              gap: 3,
              gridTemplateColumns: '1fr 1fr',
              [onePane]: { gridTemplateColumns: '1fr' },
            }}
          >
            <PerUser filters={filters} />
            <ClosingReasons reasons={data.closingReasons} />
          </Box>
          <HeatMap weekdays={data.heatMap} />
          <Attendants attendants={data.attendants} />
        </Stack>
      )}
    </Page>
  );
}
