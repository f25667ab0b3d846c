import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { surface, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function Panel({
  title,
  isEmpty,
  children,
}: {
  title: string;
  isEmpty?: boolean;
  children: ReactNode;
}) {
  const t = useTexts(texts);
  return (
    <Box component="section" aria-label={title} sx={surface}>
      <Typography variant="h2" sx={{ mb: 3 }}>
        {title}
      </Typography>
      {isEmpty ? (
        <Typography color="textSecondary" sx={{ py: 8, textAlign: 'center' }}>
          {t('nothing')}
        </Typography>
      ) : (
        children
      )}
    </Box>
  );
}
