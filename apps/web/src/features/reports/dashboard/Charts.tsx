import type { Dashboard, DashboardQuery } from '@balcao/contracts';
import { Box, Button } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { lazy, Suspense, type ComponentProps } from 'react';
import { Notice, sharedTexts, useTexts } from '../../../ui/index.ts';
import { drillDownTo, having } from './drillDown.ts';
import { Panel } from './Panel.tsx';
import { texts } from './texts.ts';
import { useTicketsPerDay, useTicketsPerUser } from './useFigures.ts';

const Bars = lazy(() => import('./Bars.tsx'));

/** The attendants table and the export have the rest. */
const MOST_RANKED = 15;

export function PerDay({ filters, isOneDay }: { filters: DashboardQuery; isOneDay: boolean }) {
  const t = useTexts(texts);
  const query = useTicketsPerDay(filters);
  const bars = query.data?.data.map(({ data, horario, total }) => {
    const label = data ?? `${horario}h`;
    const when = data
      ? having('startedAt', data.split('/').toReversed().join('-'))
      : having('hour', horario ?? 0);
    return { label, total, link: drillDownTo('supportStarted', label, when) };
  });
  return (
    <Chart
      title={t(isOneDay ? 'perHour' : 'perDay')}
      series={t('supportStarted')}
      bars={bars}
      source={{ query, failure: t('perDayFailed') }}
    />
  );
}

export function PerUser({ filters }: { filters: DashboardQuery }) {
  const t = useTexts(texts);
  const query = useTicketsPerUser(filters);
  const bars = query.data?.data.map(({ id, nome, quantidade }) => ({
    label: nome || t('noAgent'),
    total: quantidade,
    link: drillDownTo('supportFinished', nome || t('noAgent'), having('user', id || null)),
  }));
  return (
    <Chart
      isRanking
      title={t('perUser')}
      series={t('supportFinished')}
      bars={bars}
      source={{ query, failure: t('perUserFailed') }}
    />
  );
}

export function ClosingReasons({ reasons }: { reasons: Dashboard['closingReasons'] }) {
  const t = useTexts(texts);
  const bars = reasons.map(({ reason, total }) => ({
    label: reason || t('noReason'),
    total,
    link: drillDownTo('supportFinished', reason || t('noReason'), having('reason', reason)),
  }));
  return <Chart isRanking title={t('closingReasons')} series={t('supportFinished')} bars={bars} />;
}

interface Props extends Pick<ComponentProps<typeof Bars>, 'series' | 'isRanking'> {
  title: string;
  bars?: ComponentProps<typeof Bars>['bars'];
  /** For a chart with a call of its own. */
  source?: { query: UseQueryResult; failure: string };
}

function Chart({ title, bars, source, series, isRanking }: Props) {
  const shared = useTexts(sharedTexts);
  const shown = isRanking ? bars?.slice(0, MOST_RANKED) : bars;
  return (
    <Panel title={title} isEmpty={!source?.query.error && shown?.every(({ total }) => total === 0)}>
      {source?.query.error ? (
        <Notice
          tone="error"
          action={<Button onClick={() => void source.query.refetch()}>{shared('retry')}</Button>}
        >
          {source.failure}
        </Notice>
      ) : (
        <Box sx={{ height: isRanking ? 40 + 32 * (shown?.length ?? 3) : 220, contain: 'inline-size' }}>
          <Suspense>{shown && <Bars bars={shown} series={series} isRanking={isRanking} />}</Suspense>
        </Box>
      )}
    </Panel>
  );
}
