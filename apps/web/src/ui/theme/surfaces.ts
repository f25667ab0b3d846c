import type { ThemeOptions } from '@mui/material/styles';
import { color, floatingShadow, focusRing, hairline, phone, touch } from './tokens.ts';

const floating = { borderRadius: 10, border: hairline, boxShadow: floatingShadow };

export const surfaces: ThemeOptions['components'] = {
  MuiCssBaseline: {
    styleOverrides: {
      '*': { scrollbarWidth: 'thin', scrollbarColor: `${color('control.border')} transparent` },
      ':focus-visible': focusRing,
      time: { fontVariantNumeric: 'tabular-nums' },
      '.lucide': { width: 16, height: 16, flexShrink: 0 },
      '@media (prefers-reduced-motion: reduce)': {
        '*, *::before, *::after': { animationDuration: '0s !important', transitionDuration: '0s !important' },
      },
    },
  },
  MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
  MuiPopover: { defaultProps: { transitionDuration: 120 }, styleOverrides: { paper: floating } },
  MuiMenu: { defaultProps: { transitionDuration: 120 }, styleOverrides: { list: { padding: 4 } } },
  MuiMenuItem: {
    styleOverrides: {
      root: {
        gap: 8,
        padding: '6px 8px',
        borderRadius: 6,
        minHeight: 32,
        [touch]: { '&&': { minHeight: 44 } },
        '&.Mui-focusVisible': { outlineOffset: -2, backgroundColor: color('action.hover') },
      },
    },
  },
  MuiDialog: {
    defaultProps: { fullWidth: true, maxWidth: 'xs' },
    styleOverrides: {
      container: { outline: 0, [phone]: { alignItems: 'flex-end' } },
      paper: {
        ...floating,
        outline: 0,
        [phone]: {
          '&&': { width: '100%', maxWidth: 'none', maxHeight: 'calc(100% - 24px)', margin: 0 },
          borderRadius: '12px 12px 0 0',
          paddingBottom: 'env(safe-area-inset-bottom)',
        },
      },
    },
  },
  MuiDialogContent: { styleOverrides: { root: { padding: '4px 20px 20px' } } },
  MuiDialogActions: { styleOverrides: { root: { padding: '12px 20px', borderTop: hairline } } },
  MuiTableCell: {
    styleOverrides: {
      root: { height: 40, padding: '3px 12px', borderBottom: hairline },
      head: { fontSize: 12, color: color('text.secondary'), whiteSpace: 'nowrap' },
    },
  },
  MuiSkeleton: { styleOverrides: { root: { backgroundColor: color('divider') } } },
};
