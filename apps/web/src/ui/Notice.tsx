import { Box, Stack } from '@mui/material';
import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { tint } from './theme/tokens.ts';

const icons = { info: Info, warning: TriangleAlert, error: CircleAlert };

interface Props {
  tone: keyof typeof icons;
  action?: ReactNode;
  children: ReactNode;
}

/** A line that says what is the matter, where it happened. */
export function Notice({ tone, action, children }: Props) {
  const Icon = icons[tone];
  return (
    <Stack
      direction="row"
      role={tone === 'error' ? 'alert' : 'status'}
      sx={{ alignItems: 'center', gap: 2, px: 3, py: 2, borderRadius: 1, bgcolor: tint(`${tone}.main`) }}
    >
      <Box component={Icon} sx={{ color: `${tone}.main` }} />
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>{children}</Box>
      {action}
    </Stack>
  );
}
