import { styled } from '@mui/material';
import { color, tint } from '../../../../ui/index.ts';

export const Frame = styled('div')({
  position: 'relative',
  border: `1px solid ${color('control.border')}`,
  borderRadius: 10,
  outlineColor: color('primary.main'),
  '&:has(textarea:focus)': { outlineStyle: 'solid', outlineWidth: 2, outlineOffset: -1 },
  '&[data-mode=note]': {
    borderColor: color('warning.main'),
    outlineColor: color('warning.main'),
    backgroundColor: tint('warning.main'),
  },
});

export const Toolbar = styled('div')({ display: 'flex', alignItems: 'center', padding: '0 6px 6px' });
