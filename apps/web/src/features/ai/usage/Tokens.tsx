import type { AiUsage } from '@balcao/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { useLanguage } from '../../../client/index.ts';
import { Notice, phone, sideBySide, surface, useTexts } from '../../../ui/index.ts';
import { Bar, Shares, sumOf } from './parts.tsx';
import { featureNames, texts } from './texts.ts';

type Row = AiUsage['rows'][number];

const tokensOf = (rows: Row[]) => sumOf(rows, ({ inputTokens, outputTokens }) => inputTokens + outputTokens);

export function Tokens({ usage, isCurrent }: { usage: AiUsage; isCurrent: boolean }) {
  const t = useTexts(texts);
  const featureName = useTexts(featureNames);
  const language = useLanguage();
  const { tokens, cap, rows } = usage;
  const write = (amount: number) => amount.toLocaleString(language);
  const isSpent = isCurrent && tokens >= cap;

  const sharesBy = (keyOf: (row: Row) => unknown, nameOf: (row: Row) => string) =>
    [...Map.groupBy(rows, keyOf).values()]
      .map((own) => ({
        name: nameOf(own[0] as Row),
        figure: write(tokensOf(own)),
        share: tokensOf(own) / tokensOf(rows),
      }))
      .toSorted((one, other) => other.share - one.share);

  return (
    <>
      <Typography variant="h2" sx={{ mt: 4 }}>
        {t('tokens')}
      </Typography>
      {isSpent && <Notice tone="error">{t('capReached')}</Notice>}
      <Stack sx={{ ...surface, gap: 2 }}>
        <Typography sx={{ fontWeight: 600 }}>
          {isCurrent
            ? t('ofCap', { part: write(tokens), whole: write(cap) })
            : t('total', { count: write(tokensOf(rows)) })}
        </Typography>
        {isCurrent && <Bar share={isSpent ? 1 : tokens / cap} tone={isSpent ? 'error' : 'primary'} />}
        {isCurrent && tokensOf(rows) > tokens && (
          <Typography variant="caption" color="textSecondary">
            {t('outsideCap', { count: write(tokensOf(rows) - tokens) })}
          </Typography>
        )}
        {rows.length > 0 && <Days {...usage} />}
      </Stack>
      <Box sx={sideBySide}>
        <Shares
          title={t('byPrompt')}
          rows={sharesBy(
            ({ promptId }) => promptId,
            ({ promptName }) => promptName,
          )}
        />
        <Shares
          title={t('byFeature')}
          rows={sharesBy(
            ({ feature }) => feature,
            ({ feature }) => featureName(feature),
          )}
        />
      </Box>
    </>
  );
}

function Days({ month, rows }: AiUsage) {
  const t = useTexts(texts);
  const language = useLanguage();
  const first = new Date(month);
  const length = new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0)).getUTCDate();
  const days = Array.from({ length }, (_, place) =>
    tokensOf(rows.filter(({ day }) => Number(day.slice(-2)) === place + 1)),
  );
  const most = Math.max(...days);

  return (
    <>
      <Typography variant="caption" color="textSecondary" sx={{ mt: 3 }}>
        {t('byDay', { most: most.toLocaleString(language) })}
      </Typography>
      <Stack
        direction="row"
        sx={{ gap: 1, [phone]: { gap: '2px', '& > :not(:nth-of-type(5n)) span': { visibility: 'hidden' } } }}
      >
        {days.map((tokens, place) => {
          const label = `${place + 1}: ${tokens.toLocaleString(language)}`;
          return (
            <Stack
              key={place}
              role="img"
              aria-label={label}
              title={label}
              sx={{ flex: 1, minWidth: 0, alignItems: 'center' }}
            >
              <Box sx={{ display: 'flex', alignItems: 'end', width: 1, height: 96, mb: 1 }}>
                <Box
                  sx={{
                    flex: 1,
                    minHeight: 2,
                    borderRadius: '3px',
                    bgcolor: tokens > 0 ? 'primary.main' : 'divider',
                  }}
                  style={{ height: `${(tokens / most) * 100}%` }}
                />
              </Box>
              <Typography variant="caption" color="textSecondary" noWrap sx={{ overflow: 'visible' }}>
                {place + 1}
              </Typography>
            </Stack>
          );
        })}
      </Stack>
    </>
  );
}
