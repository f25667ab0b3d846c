import { figures, figureUnits, writeFigure, type Dashboard, type Figure } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useLanguage } from '../../../client/index.ts';
import { onePane, phone, surface, useTexts } from '../../../ui/index.ts';
import { drillDownTo, FigureLink } from './drillDown.ts';
import { texts } from './texts.ts';

const LIVE: Figure[] = ['supportHappening', 'supportPending'];

const columns = (count: number) => ({ gridTemplateColumns: `repeat(${count}, 1fr)` });

/** The figures of this instant, or those of the period. */
export function Counters({ dashboard, isLive = false }: { dashboard: Dashboard; isLive?: boolean }) {
  const previous: Partial<Dashboard['counters']> = dashboard.previous.counters;
  return (
    <Box
      component="dl"
      sx={{ display: 'grid', gap: 3, m: 0, ...columns(5), [onePane]: columns(3), [phone]: columns(2) }}
    >
      {figures
        .filter((figure) => LIVE.includes(figure) === isLive)
        .map((figure) => (
          <Counter
            key={figure}
            figure={figure}
            value={dashboard.counters[figure]}
            before={previous[figure] ?? null}
            count={dashboard.counts[figure] ?? 0}
          />
        ))}
    </Box>
  );
}

interface Props {
  figure: Figure;
  value: number | null;
  before: number | null;
  /** How many conversations it is worked out from. */
  count: number;
}

function Counter({ figure, value, before, count }: Props) {
  const t = useTexts(texts);
  const language = useLanguage();
  const unit = figureUnits[figure];
  const write = (amount: number | null) => writeFigure(figure, amount, language);
  const change = value === null || before === null || write(value) === write(before) ? 0 : value - before;
  // A shorter time and a larger share are better. A count is neither.
  const isBetter = unit === 'share' ? change > 0 : change < 0;
  const tone = unit === 'count' ? 'inherit' : isBetter ? 'success.main' : 'error.main';

  return (
    <Box sx={{ ...surface, p: 3, position: 'relative', '&:has(a:hover)': { borderColor: 'primary.main' } }}>
      <Typography component="dt" variant="caption" color="textSecondary">
        {t(figure)}
      </Typography>
      <Typography component="dd" variant="h1" sx={{ my: 1, fontVariantNumeric: 'tabular-nums' }}>
        <FigureLink
          to={drillDownTo(figure)}
          aria-label={`${t(figure)}: ${write(value)}`}
          sx={{ whiteSpace: 'nowrap', '&::after': { content: '""', position: 'absolute', inset: 0 } }}
        >
          {write(value)}
        </FigureLink>
        {unit !== 'count' && count > 0 && (
          <Typography component="span" variant="caption" color="textSecondary" sx={{ whiteSpace: 'nowrap' }}>
            {' '}
            {t('outOf', { count: count.toLocaleString(language) })}
          </Typography>
        )}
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
