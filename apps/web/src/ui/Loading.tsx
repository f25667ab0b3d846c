import { Box } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { sharedTexts } from './texts.ts';
import { useDelayed } from './useDelayed.ts';
import { useTexts } from './useTexts.ts';

/** Repeats a skeleton row, unless the answer comes fast enough to make it a flicker. */
export function Loading({ rows = 1, children }: { rows?: number; children: ReactNode }) {
  const t = useTexts(sharedTexts);
  const slow = useDelayed(true, 200, false);
  return (
    <Box role="status" aria-label={t('loading')} sx={{ flex: 1, overflow: 'hidden' }}>
      {slow && Array.from({ length: rows }, (_, row) => <Fragment key={row}>{children}</Fragment>)}
    </Box>
  );
}
