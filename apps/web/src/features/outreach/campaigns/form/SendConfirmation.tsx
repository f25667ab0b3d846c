import { api, filledVariants, LATE_START_MS, type Campaign, type CampaignTexts } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ComponentProps } from 'react';
import { call, useLanguage } from '../../../../client/index.ts';
import { ConfirmDialog, Notice, RetryNotice, useTexts } from '../../../../ui/index.ts';
import { useCompanyClock } from '../../schedules/index.ts';
import { audienceOf, type Draft } from './campaignValues.ts';
import { Preview } from './Preview.tsx';
import { texts } from './texts.ts';

export type Outgoing = Draft & Partial<CampaignTexts> & Pick<Campaign, 'template' | 'mediaName'>;

interface Props extends Pick<
  ComponentProps<typeof ConfirmDialog>,
  'title' | 'confirmLabel' | 'onConfirm' | 'onClose'
> {
  campaign: Outgoing;
  /** Of one that has begun, and so goes on only with those who are left. */
  startedId?: number;
}

/** Shows what goes, to how many and when, before anything goes to many. */
export function SendConfirmation({ campaign, startedId, ...dialog }: Props) {
  const t = useTexts(texts);
  const { fieldValue, dateTimeOfField } = useCompanyClock();
  const [openedAt] = useState(Date.now);
  const { fileListId, confirmation, template, mediaName, scheduledAt } = campaign;
  const audience = audienceOf(campaign);
  const time = scheduledAt ? dateTimeOfField(scheduledAt) : '';
  const isAhead = !startedId && scheduledAt && scheduledAt > fieldValue(openedAt);
  const isLate = scheduledAt && scheduledAt < fieldValue(openedAt - LATE_START_MS);
  const [question] = confirmation && !template ? filledVariants(campaign, 'confirmationMessage') : [];
  const hasTexts = confirmation || !template;
  const [text, ...others] = hasTexts ? filledVariants(campaign, 'message') : [];
  const facts = [
    template && t('withTemplate', { name: template.name }),
    mediaName && `${t('attachment')}: ${mediaName}`,
    others.length > 0 && t('otherVariants', { count: others.length }),
  ];

  return (
    <ConfirmDialog {...dialog} color="primary" text={isAhead ? t('startsAt', { time }) : t('startWarning')}>
      {isLate && <Notice tone="warning">{t('wasFor', { time })}</Notice>}
      {question && <Preview draft={{ ...audience, text: question }} label={t('confirmation')} />}
      <Preview draft={{ ...audience, text, ...(hasTexts && { fileListId }) }} withForecast={!startedId} />
      {startedId && <Remaining id={startedId} />}
      {facts.filter(Boolean).map((fact) => (
        <Typography key={String(fact)} color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
          {fact}
        </Typography>
      ))}
    </ConfirmDialog>
  );
}

function Remaining({ id }: { id: number }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const query = useQuery({
    queryKey: ['campaignRemaining', id],
    queryFn: () => call(api.campaigns.report, { params: { id } }),
    gcTime: 0,
  });
  if (!query.data) return <RetryNotice query={query} />;
  const { waiting, failed } = query.data.counts;
  return (
    <Typography>
      {t('remaining', { count: waiting.toLocaleString(language) })} {failed > 0 && t('refusedAgain')}
    </Typography>
  );
}
