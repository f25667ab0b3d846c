import { api, urlOf, type CampaignReport, type Outcome } from '@balcao/contracts';
import { Box, Button, LinearProgress, Skeleton, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, Download } from 'lucide-react';
import { useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { call, refetch, useLanguage, useLiveEvent } from '../../../../client/index.ts';
import { ErrorState, Loading, Notice, Page, RetryNotice, useTexts } from '../../../../ui/index.ts';
import { useCompanyClock } from '../../schedules/index.ts';
import { Controls, reportKey } from '../Controls.tsx';
import { Status } from '../Status.tsx';
import { useAudienceName } from '../useAudienceName.ts';
import { HeldNotice } from './HeldNotice.tsx';
import { Recipients } from './Recipients.tsx';
import { texts } from './texts.ts';
import { Totals } from './Totals.tsx';

/** Asked for, not pushed: an event for every tick of every recipient would flood the admins' sockets. */
const REFRESH_MS = 3000;

export default function ReportPage() {
  const t = useTexts(texts);
  const language = useLanguage();
  const id = Number(useParams().campaignId);
  const [outcome, setOutcome] = useState<Outcome>();
  const query = useQuery({
    queryKey: reportKey(id),
    queryFn: () => call(api.campaigns.report, { params: { id } }),
    refetchInterval: ({ state }) => state.data !== undefined && REFRESH_MS,
  });
  useLiveEvent('campaign', () => void refetch(reportKey(id)));
  const report = query.data;

  return (
    <Page
      title={report ? t('report', { name: report.campaign.name }) : t('untitled')}
      tools={
        <>
          <Button component={Link} to="/campaigns" startIcon={<ArrowLeft />}>
            {t('title')}
          </Button>
          {report?.campaign.startedAt && (
            <Button
              startIcon={<Download />}
              href={urlOf(api.campaigns.export, { params: { id }, query: { language } })}
              download
            >
              {t('export')}
            </Button>
          )}
          {report && <Controls campaign={report.campaign} />}
        </>
      }
    >
      {report ? (
        <Stack sx={{ gap: 4 }}>
          <RetryNotice query={query} />
          {report.campaign.pauseReason && <Notice tone="error">{t(report.campaign.pauseReason)}</Notice>}
          {report.hold && <Notice tone="warning">{t(report.hold)}</Notice>}
          {report.counts.held > 0 && <HeldNotice report={report} />}
          <Progress report={report} />
          <Totals report={report} chosen={outcome} onChoose={setOutcome} />
          <Recipients report={report} outcome={outcome} />
        </Stack>
      ) : query.error ? (
        <ErrorState error={query.error} onRetry={query.refetch} />
      ) : (
        <Loading rows={3}>
          <Skeleton height={80} />
        </Loading>
      )}
    </Page>
  );
}

function Progress({ report: { campaign, counts, valid, finishesAt } }: { report: CampaignReport }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { dateTime } = useCompanyClock();
  const audienceOf = useAudienceName({ isLabelled: true });
  const { whatsapp, scheduledAt, completedAt } = campaign;
  const percent = valid === 0 ? 0 : Math.floor((100 * counts.delivered) / valid);
  const share = t('share', {
    percent,
    delivered: counts.delivered.toLocaleString(language),
    valid: valid.toLocaleString(language),
  });
  const facts = [
    whatsapp && `${t('connection')}: ${whatsapp.name}`,
    audienceOf(campaign),
    scheduledAt && `${t('scheduledAt')}: ${dateTime(scheduledAt)}`,
    completedAt && `${t('completedAt')}: ${dateTime(completedAt)}`,
    finishesAt && t('finishesAt', { time: dateTime(finishesAt) }),
  ];
  return (
    <Box>
      <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 5, rowGap: 1, mb: 4 }}>
        <Status of={campaign} />
        {facts.filter(Boolean).map((fact) => (
          <Typography key={fact} color="textSecondary">
            {fact}
          </Typography>
        ))}
      </Stack>
      <Typography sx={{ mb: 2, fontWeight: 500 }}>{share}</Typography>
      <LinearProgress
        variant="determinate"
        value={percent}
        aria-label={share}
        sx={{ height: 6, borderRadius: 1 }}
      />
    </Box>
  );
}
