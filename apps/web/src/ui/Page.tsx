import { Box, Stack, Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { phone } from './theme/tokens.ts';

/** Names the browser's tab. */
export function PageTitle({ children: title }: { children: string }) {
  useEffect(() => {
    document.title = `${title} · Balcão`;
  }, [title]);
  return null;
}

interface Props {
  title: string;
  description?: string;
  tools?: ReactNode;
  width?: number;
  children: ReactNode;
}

/** A screen with a title, which scrolls as a whole. */
export function Page({ title, description, tools, width = 1120, children }: Props) {
  return (
    <Box sx={{ flex: 1, overflowY: 'auto', position: 'relative', p: 8, [phone]: { p: 4 } }}>
      <PageTitle>{title}</PageTitle>
      <Box sx={{ maxWidth: width, mx: 'auto' }}>
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 3, mb: 5 }}>
          <Box sx={{ flex: '1 1 240px' }}>
            <Typography variant="h1">{title}</Typography>
            {description && <Typography color="textSecondary">{description}</Typography>}
          </Box>
          {tools && (
            <Stack direction="row" sx={{ gap: 2, [phone]: { width: '100%' } }}>
              {tools}
            </Stack>
          )}
        </Stack>
        {children}
      </Box>
    </Box>
  );
}
