import { api } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { call, useLanguage } from '../../../../client/index.ts';
import { Notice, RetryNotice, useDelayed, useTexts } from '../../../../ui/index.ts';
import { useCompanyClock } from '../../schedules/index.ts';
import type { Draft } from './campaignValues.ts';
import { texts } from './texts.ts';

const TYPING_PAUSE_MS = 400;

export function Preview({
  draft,
  label,
  withForecast,
}: {
  draft: Draft;
  label?: string;
  withForecast?: boolean;
}) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { dateTime } = useCompanyClock();
  const settled = useDelayed(JSON.stringify(draft), TYPING_PAUSE_MS);
  const query = useQuery({
    queryKey: ['campaignPreview', settled],
    queryFn: () => call(api.campaigns.preview, { body: JSON.parse(settled) as Draft }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (!query.data) return <RetryNotice query={query} />;
  const { recipient, before, text, total, optedOut, incomplete, lacking, capped, finishesAt } = query.data;
  const messages = [...before, text].filter(Boolean);
  const hasForecast =
    withForecast && Boolean(draft.contactListId ?? draft.tagListId ?? draft.segmentIds?.length);
  if (messages.length === 0 && !hasForecast) return null;

  return (
    <Box
      component="section"
      aria-label={label ?? t('preview')}
      sx={{ display: 'grid', gap: 2, p: 3, borderRadius: 1, bgcolor: 'background.default' }}
    >
      {messages.length > 0 && (
        <>
          <Typography variant="caption" color="textSecondary">
            {label ?? (recipient ? t('previewFor', { name: recipient }) : t('preview'))}
          </Typography>
          {messages.map((message, place) => (
            <Typography
              key={place}
              sx={{
                justifySelf: 'start',
                px: 3,
                py: 2,
                borderRadius: '12px',
                bgcolor: 'action.selected',
                whiteSpace: 'pre-wrap',
                overflowWrap: 'anywhere',
              }}
            >
              {message}
            </Typography>
          ))}
        </>
      )}
      {hasForecast && (
        <Typography variant="caption" color="textSecondary">
          {t('recipients', { count: total.toLocaleString(language) })}
          {finishesAt && ` · ${t('finishesAt', { time: dateTime(finishesAt) })}`}
        </Typography>
      )}
      {hasForecast && optedOut > 0 && (
        <Typography variant="caption" color="textSecondary">
          {t('leftOptedOut', { count: optedOut.toLocaleString(language) })}
        </Typography>
      )}
      {hasForecast && capped > 0 && (
        <Notice tone="warning">{t('leftCapped', { count: capped.toLocaleString(language) })}</Notice>
      )}
      {hasForecast && incomplete > 0 && (
        <Notice tone="warning">
          {t('leftIncomplete', {
            count: incomplete.toLocaleString(language),
            lacking: lacking.map(({ key, count }) => `${key}: ${count.toLocaleString(language)}`).join(', '),
            example: `{${lacking[0]?.key}|${t('fallback')}}`,
          })}
        </Notice>
      )}
    </Box>
  );
}
