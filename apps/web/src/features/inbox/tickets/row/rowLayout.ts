import { styled } from '@mui/material';
import { Link } from 'react-router-dom';
import { color, focusRing, hairline, touch } from '../../../../ui/index.ts';

// A row is drawn thousands of times in a scroll, so its styles are made once, here.

export const ROW_HEIGHT = 72;

/** The palette's amber is dark enough for text, and a plain wash of it would look grey. */
const urgent = (tone: string) => ({
  backgroundColor: `oklch(from ${color(tone)} 0.75 0.18 h / 0.11)`,
  boxShadow: `inset 3px 0 ${color(tone)}`,
});

/** The link fills the grid, and the checkbox and the buttons lie over it. */
export const Frame = styled('article')({
  display: 'grid',
  gridTemplate: '6px 20px 22px 16px 1fr / 58px minmax(0, 1fr) auto 10px',
  height: ROW_HEIGHT,
  borderBottom: hairline,
  '&:has([data-urgency=soon])': urgent('warning.main'),
  '&:has([data-urgency=late])': urgent('error.main'),
  '&:has(a:hover)': { backgroundColor: color('action.hover') },
  '&:has([aria-current=true], :checked)': { backgroundColor: color('action.selected') },
});

const filling = { gridArea: '1 / 1 / -1 / -1', display: 'grid', gridTemplate: 'subgrid / subgrid' };
export const Body = styled('div')(filling);
export const LinkBody = styled(Link)({
  ...filling,
  color: 'inherit',
  textDecoration: 'none',
  '&:focus-visible': { outlineOffset: -2 },
});

const beside = { gridArea: '1 / 1 / -1', placeSelf: 'center' };
export const Picture = styled('div')(beside);

/** Covers the picture under the pointer, with the focus, and all through a selection. */
export const Check = styled('label')({
  ...beside,
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  width: 38,
  height: 38,
  borderRadius: '28%',
  cursor: 'pointer',
  opacity: 0,
  backgroundColor: color('divider'),
  '&:has(:focus-visible)': { opacity: 1, ...focusRing },
  '&[data-selecting=true]': { opacity: 1 },
  '@media (hover: hover)': { '&:hover': { opacity: 1 } },
  '& input': {
    position: 'absolute',
    inset: -3,
    width: 44,
    height: 44,
    margin: 0,
    opacity: 0,
    cursor: 'inherit',
  },
  '& .lucide': { width: 20, height: 20, color: color('text.secondary') },
  '& :checked + .lucide': { color: color('primary.main') },
});

export const Buttons = styled('div')({
  gridArea: '3 / 3',
  display: 'flex',
  alignItems: 'center',
  gap: 4,
  '&:not(:empty)': { paddingLeft: 6 },
  '&& button': { height: 24, minHeight: 24 },
  '&& .MuiIconButton-root': { width: 24, [touch]: { width: 36 } },
  [touch]: { '& button::after': { content: '""', position: 'absolute', inset: '-10px -2px' } },
});

const line = { display: 'flex', alignItems: 'center', gap: 6, minWidth: 0, whiteSpace: 'nowrap' } as const;
const small = { fontSize: 12, lineHeight: '16px', color: color('text.secondary') };
export const NameLine = styled('div')({ ...line, gridArea: '2 / 2 / 3 / 4', '& time': small });
export const PreviewLine = styled('div')({ ...line, gridArea: '3 / 2' });
export const LabelLine = styled('div')({
  ...line,
  ...small,
  gridArea: '4 / 2 / 5 / 4',
  '& > span': { gap: 4 },
});

export const Truncated = styled('span')({ overflow: 'hidden', textOverflow: 'ellipsis' });
export const SecondaryText = styled(Truncated)(small);
