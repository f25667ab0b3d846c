import { styled } from '@mui/material';
import { color, focusRing, touch } from '../../../../ui/index.ts';

/** Some systems would otherwise draw the oldest emoji in black and white. */
export const fontWithEmoji = '"Inter Variable", "Noto Color Emoji", system-ui, sans-serif';

export const metadata = { fontSize: 12, lineHeight: '16px', color: color('text.secondary') };

/** Small words with an icon, such as "Forwarded". */
export const Mark = styled('div')({
  ...metadata,
  display: 'flex',
  alignItems: 'center',
  gap: 4,
  '& .lucide': { width: 13, height: 13 },
});

export const inset = {
  borderRadius: 8,
  color: 'inherit',
  textDecoration: 'none',
  backgroundColor: `color-mix(in srgb, ${color('background.paper')} 70%, transparent)`,
};

export const bare = {
  padding: 0,
  border: 0,
  font: 'inherit',
  color: 'inherit',
  textAlign: 'start',
  background: 'none',
  cursor: 'pointer',
  '&:focus-visible': focusRing,
} as const;

/** An icon button light enough to draw on every row of a thread that is scrolling. */
export const RowButton = styled('button')({
  ...bare,
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  width: 28,
  height: 28,
  borderRadius: 6,
  color: color('text.secondary'),
  '&:hover': { color: color('text.primary'), backgroundColor: color('action.hover') },
  [touch]: { width: 44, height: 44 },
});
