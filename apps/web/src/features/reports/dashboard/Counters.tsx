import { figures, figureUnits, type Dashboard, type Figure } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useLanguage } from '../../../client/index.ts';
import { onePane, phone, useTexts } from '../../../ui/index.ts';
import { surface } from './Panel.tsx';
import { texts } from './texts.ts';
import { writeFigure } from './writeFigure.ts';

const columns = (count: number) => ({ gridTemplateColumns: `repeat(${count}, 1fr)` });

export function Counters({ dashboard }: { dashboard: Dashboard }) {
  const previous: Partial<Dashboard['counters']> = dashboard.previous.counters;
  return (
    <Box
      component="dl"
      sx={{ display: 'grid', gap: 3, m: 0, ...columns(6), [onePane]: columns(3), [phone]: columns(2) }}
    >
      {figures.map((figure) => (
        <Counter
          key={figure}
          figure={figure}
          value={dashboard.counters[figure]}
          before={previous[figure] ?? null}
        />
      ))}
    </Box>
  );
}

function Counter({ figure, value, before }: { figure: Figure; value: number | null; before: number | null }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const unit = figureUnits[figure];
  const write = (amount: number | null) => writeFigure(amount, unit, language);
  const change = value === null || before === null || write(value) === write(before) ? 0 : value - before;
  // A shorter time and a larger share are better. A count is neither.
  const isBetter = unit === 'share' ? change > 0 : change < 0;
  const tone = unit === 'count' ? 'inherit' : isBetter ? 'success.main' : 'error.main';

  return (
    <Box sx={{ ...surface, p: 3 }}>
      <Typography component="dt" variant="caption" color="textSecondary">
        {t(figure)}
      </Typography>
      <Typography component="dd" variant="h1" sx={{ my: 1, fontVariantNumeric: 'tabular-nums' }}>
        {write(value)}
      </Typography>
      {before !== null && (
        <Typography component="dd" variant="caption" color="textSecondary" sx={{ display: 'flex', gap: 1 }}>
          {change !== 0 && <Box component={change > 0 ? ArrowUp : ArrowDown} sx={{ color: tone }} />}
          {t('before', { value: write(before) })}
        </Typography>
      )}
    </Box>
  );
}
