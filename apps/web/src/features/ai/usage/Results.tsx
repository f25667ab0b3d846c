import { handOverReasons, type AiReport } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { useLanguage } from '../../../client/index.ts';
import { onePane, sideBySide, surface, useTexts } from '../../../ui/index.ts';
import { Shares, sumOf } from './parts.tsx';
import { reasonNames, texts } from './texts.ts';

type Rows = AiReport['rows'];

const countOf = (rows: Rows) => sumOf(rows, ({ conversations }) => conversations);
const withOutcome = (rows: Rows, ...outcomes: string[]) =>
  rows.filter(({ outcome }) => outcomes.includes(outcome));

export function Results({ rows }: { rows: Rows }) {
  const t = useTexts(texts);
  const reasonName = useTexts(reasonNames);
  const language = useLanguage();
  const write = (amount: number) => amount.toLocaleString(language, { maximumFractionDigits: 1 });
  const groups = {
    served: rows,
    resolved: withOutcome(rows, 'resolved'),
    handedOver: withOutcome(rows, ...handOverReasons),
    open: withOutcome(rows, 'open'),
  };

  function ratingOf(group: Rows) {
    const count = sumOf(group, ({ ratings }) => ratings);
    const total = sumOf(group, ({ ratingTotal }) => ratingTotal);
    return count > 0 ? t('rating', { score: write(total / count), count: write(count) }) : t('noRating');
  }

  const reasons = handOverReasons
    .map((reason) => ({ name: reasonName(reason), count: countOf(withOutcome(rows, reason)) }))
    .filter(({ count }) => count > 0)
    .toSorted((one, other) => other.count - one.count)
    .map(({ name, count }) => ({ name, figure: write(count), share: count / countOf(groups.handedOver) }));
  const prompts = [...Map.groupBy(rows, ({ promptId }) => promptId).values()].map((own) => {
    const [part, whole] = [countOf(withOutcome(own, 'resolved')), countOf(own)];
    const figure = t('outOf', { part: write(part), whole: write(whole) });
    return { name: own[0]?.promptName ?? '', figure, share: part / whole };
  });

  return (
    <>
      <Typography variant="h2">{t('results')}</Typography>
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gap: 3,
          m: 0,
          gridTemplateColumns: 'repeat(4, 1fr)',
          [onePane]: { gridTemplateColumns: '1fr 1fr' },
        }}
      >
        {Object.entries(groups).map(([name, group]) => (
          <Box key={name} sx={{ ...surface, p: 3 }}>
            <Typography component="dt" variant="caption" color="textSecondary">
              {t(name as keyof typeof groups)}
            </Typography>
            <Typography component="dd" variant="h1" sx={{ my: 1, fontVariantNumeric: 'tabular-nums' }}>
              {write(countOf(group))}
            </Typography>
            {name !== 'open' && (
              <Typography component="dd" variant="caption" color="textSecondary">
                {ratingOf(group)}
              </Typography>
            )}
          </Box>
        ))}
      </Box>
      <Box sx={sideBySide}>
        <Shares title={t('why')} rows={reasons} />
        <Shares title={t('resolvedByPrompt')} rows={prompts} />
      </Box>
    </>
  );
}
