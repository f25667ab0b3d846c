import { Box, styled } from '@mui/material';
import { labelColors } from '../theme/palette.ts';
import { color, focusRing, touch } from '../theme/tokens.ts';
import { Field, useField, type FieldProps } from './Field.tsx';

const Swatch = styled('input')({
  appearance: 'none',
  height: 24,
  margin: 0,
  borderRadius: 6,
  cursor: 'pointer',
  [touch]: { height: 32 },
  '&:checked': {
    boxShadow: `0 0 0 2px ${color('text.primary')}, inset 0 0 0 2px ${color('background.paper')}`,
  },
  '&:focus-visible': { ...focusRing, outlineOffset: 2 },
  '&:disabled': { opacity: 0.15, cursor: 'not-allowed' },
});

/** Picks from the palette. A colour that came from elsewhere is offered too, so that it can be kept. */
export function ColorField({ taken = [], ...props }: FieldProps & { taken?: string[] }) {
  const { value, setValue, frame, input } = useField<string>(props);
  const chosen = value.toLowerCase();
  const offered = !chosen || labelColors.includes(chosen) ? labelColors : [...labelColors, chosen];
  return (
    <Field {...frame} group>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(10, 1fr)', gap: 1 }}>
        {offered.map((swatch) => (
          <Swatch
            key={swatch}
            type="radio"
            name={input.name}
            aria-label={swatch}
            checked={swatch === chosen}
            disabled={swatch !== chosen && taken.includes(swatch)}
            onChange={() => setValue(swatch)}
            style={{ backgroundColor: swatch }}
          />
        ))}
      </Box>
    </Field>
  );
}
