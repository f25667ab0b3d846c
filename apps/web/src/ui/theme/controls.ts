import type { ThemeOptions } from '@mui/material/styles';
import { color, focusRing, phone, touch } from './tokens.ts';

export const controls: ThemeOptions['components'] = {
  MuiButtonBase: {
    defaultProps: { disableRipple: true },
    styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
  },
  MuiButton: {
    defaultProps: { disableElevation: true, variant: 'outlined' },
    styleOverrides: {
      root: {
        minWidth: 0,
        minHeight: 32,
        padding: '0 12px',
        flexShrink: 0,
        whiteSpace: 'nowrap',
        [touch]: { minHeight: 44 },
        variants: [
          {
            props: { variant: 'outlined' },
            style: {
              color: color('text.primary'),
              borderColor: color('divider'),
              backgroundColor: color('background.paper'),
              '&:hover': { backgroundColor: color('action.hover') },
            },
          },
          { props: { size: 'small' }, style: { minHeight: 26, padding: '0 8px', fontSize: 12 } },
        ],
      },
      startIcon: { marginLeft: -2, marginRight: 6 },
    },
  },
  MuiIconButton: {
    styleOverrides: {
      root: {
        width: 32,
        height: 32,
        padding: 0,
        borderRadius: 6,
        flexShrink: 0,
        [touch]: { width: 44, height: 44 },
      },
    },
  },
  MuiOutlinedInput: {
    styleOverrides: {
      root: {
        fontSize: 13,
        lineHeight: '20px',
        backgroundColor: color('background.paper'),
        [phone]: { fontSize: 16 },
        [touch]: { minHeight: 44 },
        variants: [
          { props: { multiline: true }, style: { padding: '6px 10px', '& textarea': { padding: 0 } } },
          { props: ({ startAdornment }) => Boolean(startAdornment), style: { paddingLeft: 10 } },
          { props: ({ endAdornment }) => Boolean(endAdornment), style: { paddingRight: 0 } },
        ],
      },
      input: {
        height: 20,
        padding: '6px 10px',
        '&::placeholder': { color: color('text.secondary'), opacity: 1 },
      },
      notchedOutline: { borderColor: color('control.border') },
    },
  },
  MuiFormLabel: {
    styleOverrides: {
      root: {
        marginBottom: 4,
        fontWeight: 500,
        '&, &.Mui-focused, &.Mui-error': { color: color('text.primary') },
      },
    },
  },
  MuiFormHelperText: { styleOverrides: { root: { margin: '4px 0 0' } } },
  MuiCheckbox: { defaultProps: { size: 'small', disableRipple: true } },
  MuiSwitch: {
    styleOverrides: {
      root: { width: 38, height: 24, padding: 3, overflow: 'visible', flexShrink: 0 },
      switchBase: {
        padding: 5,
        color: color('background.paper'),
        '&:hover, &.Mui-checked:hover': { backgroundColor: 'transparent' },
        '&.Mui-checked': { transform: 'translateX(14px)', color: color('background.paper') },
        '&.Mui-checked + .MuiSwitch-track': { opacity: 1 },
        '&.Mui-focusVisible': { outline: 0 },
        '&.Mui-focusVisible + .MuiSwitch-track': focusRing,
      },
      thumb: { width: 14, height: 14, boxShadow: 'none' },
      track: { borderRadius: 9, opacity: 1, backgroundColor: color('control.border') },
    },
  },
  MuiTabs: { styleOverrides: { root: { minHeight: 0 } } },
  MuiTab: {
    styleOverrides: {
      root: {
        minWidth: 0,
        minHeight: 44,
        padding: '0 12px',
        flexDirection: 'row',
        gap: 6,
        '&.Mui-selected': { color: color('text.primary') },
        '&.Mui-focusVisible': { outlineOffset: -2 },
      },
    },
  },
};
