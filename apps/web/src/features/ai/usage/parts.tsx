import { Box, Stack, Typography } from '@mui/material';
import { surface, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export const sumOf = <Row,>(rows: Row[], amountOf: (row: Row) => number): number =>
  rows.reduce((sum, row) => sum + amountOf(row), 0);

export const Bar = ({ share, tone = 'primary' }: { share: number; tone?: 'primary' | 'error' }) => (
  <Box aria-hidden sx={{ height: 6, borderRadius: 1, bgcolor: 'action.hover' }}>
    <Box
      sx={{ height: 1, borderRadius: 1, bgcolor: `${tone}.main` }}
      style={{ width: `${Math.min(share, 1) * 100}%` }}
    />
  </Box>
);

export function Shares({
  title,
  rows,
}: {
  title: string;
  rows: { name: string; figure: string; share: number }[];
}) {
  const t = useTexts(texts);
  return (
    <Stack component="section" aria-label={title} sx={{ ...surface, gap: 3 }}>
      <Typography component="h3" sx={{ fontWeight: 600 }}>
        {title}
      </Typography>
      {rows.length === 0 && <Typography color="textSecondary">{t('nothing')}</Typography>}
      {rows.map(({ name, figure, share }, place) => (
        <div key={place}>
          <Stack direction="row" sx={{ justifyContent: 'space-between', gap: 3, mb: 1 }}>
            <Typography sx={{ overflowWrap: 'anywhere' }}>{name}</Typography>
            <Typography sx={{ fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' }}>
              {figure}
            </Typography>
          </Stack>
          <Bar share={share} />
        </div>
      ))}
    </Stack>
  );
}
