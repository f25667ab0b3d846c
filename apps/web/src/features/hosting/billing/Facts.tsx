import { Box, Typography } from '@mui/material';
import { Fragment } from 'react';

/** Labels with their values. One with no value is left out. */
export function Facts({ facts }: { facts: [label: string, value: string | undefined][] }) {
  return (
    <Box component="dl" sx={{ display: 'grid', gridTemplateColumns: 'auto 1fr', gap: '8px 24px', m: 0 }}>
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Fragment key={label}>
            <Typography component="dt" color="textSecondary">
              {label}
            </Typography>
            <Typography component="dd" sx={{ fontWeight: 500, textAlign: 'right', overflowWrap: 'anywhere' }}>
              {value}
            </Typography>
          </Fragment>
        ))}
    </Box>
  );
}
