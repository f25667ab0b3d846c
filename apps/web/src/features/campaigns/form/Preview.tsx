import { api } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { z } from 'zod';
import { call, useLanguage } from '../../../client/index.ts';
import { RetryNotice, useDelayed, useTexts } from '../../../ui/index.ts';
import { useCompanyClock } from '../../schedules/index.ts';
import { texts } from './texts.ts';

const TYPING_PAUSE_MS = 400;

type Draft = z.input<typeof api.campaigns.preview.body>;

export function Preview({ draft, withForecast }: { draft: Draft; withForecast: boolean }) {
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
  const { recipient, text, total, finishesAt } = query.data;
  const hasForecast = withForecast && Boolean(draft.contactListId ?? draft.tagListId);
  if (!text && !hasForecast) return null;

  return (
    <Box
      component="section"
      aria-label={t('preview')}
      sx={{ display: 'grid', gap: 2, p: 3, borderRadius: 1, bgcolor: 'background.default' }}
    >
      {text && (
        <>
          <Typography variant="caption" color="textSecondary">
            {recipient ? t('previewFor', { name: recipient }) : t('preview')}
          </Typography>
          <Typography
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
            {text}
          </Typography>
        </>
      )}
      {hasForecast && (
        <Typography variant="caption" color="textSecondary">
          {t('recipients', { count: total.toLocaleString(language) })}
          {finishesAt && ` · ${t('finishesAt', { time: dateTime(finishesAt) })}`}
        </Typography>
      )}
    </Box>
  );
}
