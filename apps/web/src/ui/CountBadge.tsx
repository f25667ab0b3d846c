import { Box } from '@mui/material';

export function CountBadge({
  count,
  most = 9999,
  strong,
}: {
  count: number;
  most?: number;
  strong?: boolean;
}) {
  return (
    <Box
      component="span"
      sx={{
        minWidth: 18,
        px: '5px',
        flexShrink: 0,
        borderRadius: '9px',
        font: 'inherit',
        fontSize: 11,
        fontWeight: 600,
        lineHeight: '18px',
        fontVariantNumeric: 'tabular-nums',
        textAlign: 'center',
        color: strong ? 'primary.contrastText' : 'text.secondary',
        bgcolor: strong ? 'primary.main' : 'divider',
      }}
    >
      {count > most ? `${most}+` : count}
    </Box>
  );
}
