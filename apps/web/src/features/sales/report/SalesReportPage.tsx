import { api, can, urlOf, type Deal } from '@balcao/contracts';
import { Box, Button, DialogActions, DialogContent, Skeleton } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { call, refetchSoon, useLanguage, useLiveEvent, useUser } from '../../../client/index.ts';
import {
  ErrorState,
  Loading,
  Modal,
  optionsOf,
  Page,
  RetryNotice,
  SlotContent,
  useTexts,
} from '../../../ui/index.ts';
import { Choice, PeriodFilter, type Period } from '../../reports/dashboard/index.ts';
import { DealDialog, DealTable } from '../deals/index.ts';
import { usePipelines } from '../pipelines/index.ts';
import { Figures, type DrillDown } from './Figures.tsx';
import { salesReportSections } from './slots.ts';
import { texts } from './texts.ts';

const useReport = (query: Period & { pipelineId?: number }, enabled = true) =>
  useQuery({
    queryKey: ['deals', 'report', query],
    queryFn: () => call(api.salesReport.show, { query }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    enabled,
  });

export default function SalesReportPage() {
  const t = useTexts(texts);
  const [period, setPeriod] = useState<Period>({});
  const [pipelineId, setPipelineId] = useState<number>();
  const [drillDown, setDrillDown] = useState<DrillDown>();
  const { data: pipelines = [] } = usePipelines();
  const charted = pipelines.find(({ id }) => id === pipelineId) ?? pipelines[0];
  const scope = { ...period, pipelineId };
  const query = useReport(scope);
  const { data: ofCharted } = useReport({ ...period, pipelineId: charted?.id }, charted !== undefined);
  useLiveEvent('deal', () => refetchSoon(['deals'], 5000));
  const { data: report, error } = query;

  return (
    <Page
      title={t('title')}
      description={t('description')}
      tools={<ExportButton criteria={{ ...scope, figure: 'any' }} />}
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(150px, 1fr))', gap: 3 }}>
          <PeriodFilter period={period} shown={report} onChange={setPeriod} />
          {pipelines.length > 1 && (
            <Choice
              label={t('pipeline')}
              value={pipelineId ?? null}
              options={optionsOf(pipelines, t('all'))}
              onChange={(id) => setPipelineId(Number(id) || undefined)}
            />
          )}
        </Box>
        {report && (
          <>
            <RetryNotice query={query} />
            <Figures
              report={report}
              funnel={charted && ofCharted && { ...ofCharted, ...charted }}
              onOpen={setDrillDown}
            />
            <SlotContent slot={salesReportSections} props={{ period }} />
          </>
        )}
        {!report && error && <ErrorState error={error} onRetry={query.refetch} />}
        {!report && !error && (
          <Loading rows={3}>
            <Skeleton height={120} />
          </Loading>
        )}
      </Box>
      {drillDown && (
        <DealsDialog drillDown={{ ...scope, ...drillDown }} onClose={() => setDrillDown(undefined)} />
      )}
    </Page>
  );
}

function DealsDialog({
  drillDown: { title, ...criteria },
  onClose,
}: {
  drillDown: DrillDown & Period;
  onClose: () => void;
}) {
  const [deal, setDeal] = useState<Deal>();
  return (
    <Modal title={title} width={1040} onClose={onClose}>
      <DialogContent>
        <DealTable criteria={criteria} onOpen={setDeal} />
      </DialogContent>
      <DialogActions>
        <ExportButton criteria={criteria} />
      </DialogActions>
      {deal && <DealDialog deal={deal} onClose={() => setDeal(undefined)} />}
    </Modal>
  );
}

function ExportButton({ criteria }: { criteria: object }) {
  const t = useTexts(texts);
  const href = urlOf(api.deals.export, { query: { ...criteria, language: useLanguage() } });
  return (
    can(useUser(), 'deals.readAll') && (
      <Button startIcon={<Download />} href={href} download>
        {t('export')}
      </Button>
    )
  );
}
