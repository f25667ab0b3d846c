import { color, focusRing, hairline, touch } from '../../../../ui/index.ts';
import { SIZES } from '../graph/geometry.ts';

const [accent, secondary, paper] = [
  color('primary.main'),
  color('text.secondary'),
  color('background.paper'),
];
const oneLine = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };
const beside = {
  position: 'absolute',
  left: 2,
  right: 16 - SIZES.gapX,
  fontSize: 12,
  lineHeight: '16px',
  pointerEvents: 'none',
};

/** The canvas and all on it, in the theme's colours. */
export const look = {
  '--xy-background-color': color('background.default'),
  '--xy-edge-stroke': color('control.border'),
  '--xy-edge-stroke-selected': accent,
  '--xy-edge-stroke-width': '1.25',
  '--xy-connectionline-stroke': accent,
  '--xy-connectionline-stroke-width': '2',
  '--xy-selection-border': `1px dashed ${accent}`,
  '--xy-attribution-background-color': color('background.default'),
  '& .react-flow__attribution a': { color: secondary },
  '& .react-flow__edge.lit': { '--xy-edge-stroke': color('success.main') },
  '& .react-flow__edge:is(.lit, .selected)': { '--xy-edge-stroke-width': '2.5' },
  '& .react-flow__node': { borderRadius: '10px', '&:focus-visible': { ...focusRing, outlineOffset: 3 } },

  '& .step': {
    height: '100%',
    borderRadius: '10px',
    backgroundColor: paper,
    outline: `1px solid color-mix(in srgb, ${color('control.border')} 45%, ${paper})`,
    '&[data-blocked]': { outlineColor: color('error.main') },
    '&[data-lit]': { outline: `2px solid ${color('success.main')}` },
  },
  '& .selected .step.step': { outline: `2px solid ${accent}` },
  // From afar nothing in a step can be read, and hundreds of them would slow a drag.
  '& .far .step > *': { visibility: 'hidden', '& button': { display: 'none' } },
  '& .title': {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    gap: 2,
    height: SIZES.header,
    px: 3,
    fontWeight: 600,
    '& .lucide': { color: secondary },
    '& span': oneLine,
  },
  '& .summary': {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    overflow: 'hidden',
    overflowWrap: 'anywhere',
    mb: `${SIZES.padding}px`,
    px: 3,
    lineHeight: `${SIZES.line}px`,
  },
  '& [data-id="_start"] .summary': { display: 'block', whiteSpace: 'pre', textOverflow: 'ellipsis' },
  '& .exit': {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    height: SIZES.exit,
    pl: 3,
    pr: 2.5,
    borderTop: hairline,
    fontSize: 12,
    color: secondary,
    '& span': { ...oneLine, flex: 1 },
    '& button': {
      display: 'grid',
      placeItems: 'center',
      width: 24,
      height: 24,
      p: 0,
      border: 0,
      borderRadius: 1,
      color: accent,
      background: 'none',
      cursor: 'pointer',
      '&:hover': { bgcolor: 'action.selected' },
    },
  },
  '& .react-flow__node:not(:hover, .selected) [data-joined] button': { visibility: 'hidden' },
  '& .react-flow__handle': {
    width: 10,
    height: 10,
    borderRadius: '50%',
    border: `1.5px solid ${color('control.border')}`,
    backgroundColor: paper,
    // More to aim at than shows.
    '&::after': { content: '""', position: 'absolute', inset: '-8px -12px -8px -4px' },
    '&.source:hover': { borderColor: accent, backgroundColor: accent },
    [touch]: { pointerEvents: 'none' },
  },
  '& [data-joined] .react-flow__handle, & .react-flow__handle.target': {
    backgroundColor: color('control.border'),
  },
  '& .count': {
    ...beside,
    ...oneLine,
    bottom: 'calc(100% + 4px)',
    color: secondary,
    fontVariantNumeric: 'tabular-nums',
  },
  '& .problem': {
    ...beside,
    top: 'calc(100% + 5px)',
    display: 'flex',
    gap: 1,
    color: color('warning.main'),
    '& .lucide': { width: 14 },
    '& span': oneLine,
  },
  '& [data-blocked] .problem': { color: color('error.main') },
};
