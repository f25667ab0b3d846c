import { Box, ButtonBase, Typography } from '@mui/material';
import { useLanguage } from '../../../client/index.ts';

export interface CountBar {
  label: string;
  count: number;
  onOpen: () => void;
}

/** Each bar as a share of `whole`. */
export function CountBars({ bars, whole }: { bars: CountBar[]; whole: number }) {
  const language = useLanguage();
  return bars.map(({ label, count, onOpen }, place) => {
    const share = count / (whole || 1);
    return (
      <ButtonBase
        key={place}
        disabled={count === 0}
        onClick={onOpen}
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr) auto',
          gap: 1,
          width: '100%',
          py: 1.5,
          textAlign: 'left',
          '&:hover': { textDecoration: 'underline' },
        }}
      >
        <Typography component="span" noWrap>
          {label}
        </Typography>
        <Typography component="span" color="textSecondary">
          {count.toLocaleString(language)} · {share.toLocaleString(language, { style: 'percent' })}
        </Typography>
        <Box
          component="span"
          sx={{
            gridColumn: '1 / -1',
            height: 8,
            borderRadius: 1,
            bgcolor: 'action.hover',
            overflow: 'hidden',
          }}
        >
          <Box
            component="span"
            sx={{ display: 'block', height: '100%', bgcolor: 'primary.main' }}
            style={{ width: `${share * 100}%` }}
          />
        </Box>
      </ButtonBase>
    );
  });
}
