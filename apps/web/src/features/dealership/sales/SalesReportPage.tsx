import { api, writeMoney, type SalesReport } from '@balcao/contracts';
import { Box, Skeleton, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call, useLanguage, useLiveEvent } from '../../../client/index.ts';
import {
  ErrorState,
  Loading,
  onePane,
  Page,
  Pill,
  ResourceTable,
  RetryNotice,
  useTexts,
} from '../../../ui/index.ts';
import { Panel, PeriodFilter, surface, type Period } from '../../reports/dashboard/index.ts';
import { texts } from './texts.ts';

type Figures = SalesReport['totals'];

const figureNames = ['conversations', 'quotes', 'sales', 'lost', 'revenue'] as const;

const tiles = { display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(160px, 1fr))', gap: 3 };

export default function SalesReportPage() {
  const t = useTexts(texts);
  const [period, setPeriod] = useState<Period>({});
  const query = useQuery({
    queryKey: ['salesReport', period],
    queryFn: () => call(api.quotes.report, { query: period }),
    placeholderData: keepPreviousData,
  });
  useLiveEvent('quote', () => void query.refetch({ cancelRefetch: false }));
  const { data: report, error } = query;
  return (
    <Page title={t('title')} description={t('description')}>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        <Box sx={tiles}>
          <PeriodFilter period={period} shown={report} onChange={setPeriod} />
        </Box>
        {report && <RetryNotice query={query} />}
        {report && <Report report={report} />}
        {!report && error && <ErrorState error={error} onRetry={query.refetch} />}
        {!report && !error && (
          <Loading rows={3}>
            <Skeleton height={120} />
          </Loading>
        )}
      </Box>
    </Page>
  );
}

function Report({ report }: { report: SalesReport }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const write = (figures: Figures, name: keyof Figures) =>
    name === 'revenue' ? writeMoney(figures[name]) : figures[name].toLocaleString(language);

  const table = <Line extends Figures>(title: string, lines: Line[], labelOf: (line: Line) => ReactNode) => (
    <Panel key={title} title={title} isEmpty={lines.length === 0}>
      <ResourceTable
        label={title}
        rows={lines.map((line, id) => ({ id, line }))}
        columns={[
          { header: t('name'), cell: ({ line }) => <Box sx={{ fontWeight: 500 }}>{labelOf(line)}</Box> },
          ...figureNames.map((name) => ({
            header: t(name),
            cell: ({ line }: { line: Line }) => write(line, name),
            width: name === 'revenue' ? 150 : 110,
            isLabelled: true,
          })),
        ]}
      />
    </Panel>
  );

  return (
    <>
      <Box
        component="dl"
        sx={{ ...tiles, gridTemplateColumns: 'repeat(auto-fit, minmax(160px, 1fr))', m: 0 }}
      >
        {figureNames.map((name) => (
          <Box key={name} sx={{ ...surface, '&:last-of-type': { [onePane]: { gridColumn: '1 / -1' } } }}>
            <Typography component="dt" color="textSecondary">
              {t(name)}
            </Typography>
            <Typography component="dd" variant="h1">
              {write(report.totals, name)}
            </Typography>
          </Box>
        ))}
      </Box>
      {table(t('byOrigin'), report.byOrigin, ({ origin, name }) => (
        <>
          {name || t(origin)}
          {name && <Pill>{t(origin)}</Pill>}
        </>
      ))}
      {(['byMotorcycle', 'bySeller', 'byStore'] as const).map((by) =>
        table(t(by), report[by], ({ name }) => name || t('unnamed')),
      )}
    </>
  );
}
