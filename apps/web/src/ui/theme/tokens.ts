/** A colour of the palette, where `sx` does not look it up by itself: `color('primary.main')`. */
export const color = (path: string): string => `var(--mui-palette-${path.replace('.', '-')})`;

/** A wash of a status colour, behind text. */
export const tint = (path: string): string =>
  `color-mix(in srgb, ${color(path)} 9%, ${color('background.paper')})`;

const wash = (hue: string) => `color-mix(in srgb, ${hue} 14%, ${color('background.paper')})`;

/** Behind the rows of a table, from a little urgent to very. */
export const rowTints = { yellow: wash('#F2D024'), orange: wash('#F07B12'), red: wash('#E5293E') };

export const hairline = `1px solid ${color('divider')}`;
export const focusRing = { outline: `2px solid ${color('primary.main')}`, outlineOffset: 1 };
export const floatingShadow = '0 8px 28px rgb(0 0 0 / 0.16), 0 1px 3px rgb(0 0 0 / 0.08)';

/** The `slotProps` of an `Autocomplete`. */
export const suggestionList = {
  paper: { sx: { mt: 1, border: hairline, borderRadius: '10px', boxShadow: floatingShadow } },
  listbox: { sx: { p: 1, '& .MuiAutocomplete-option': { gap: 1, px: 2, borderRadius: 1 } } },
};

export const HEADER_HEIGHT = 48;

/** Media queries, for `sx` and `useMediaQuery` alike. */
export const phone = '@media (max-width: 599.95px)';
export const onePane = '@media (max-width: 899.95px)';
export const wide = '@media (min-width: 1200px)';
export const touch = '@media (pointer: coarse)';

export const visuallyHidden = {
  position: 'absolute',
  width: '1px',
  height: '1px',
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} as const;

/** A report's card. */
export const surface = {
  minWidth: 0,
  p: 4,
  border: hairline,
  borderRadius: '10px',
  bgcolor: 'background.paper',
};

export const sideBySide = {
  display: 'grid',
  gap: 3,
  gridTemplateColumns: '1fr 1fr',
  [onePane]: { gridTemplateColumns: '1fr' },
};
