import { createTheme } from '@mui/material/styles';
import { controls } from './controls.ts';
import { dark, light } from './palette.ts';
import { surfaces } from './surfaces.ts';

const type = (fontSize: number, lineHeight: number, fontWeight = 400) => ({
  fontSize,
  lineHeight: `${lineHeight}px`,
  fontWeight,
  letterSpacing: 0,
});

export const theme = createTheme({
  cssVariables: { colorSchemeSelector: '[data-theme="%s"]' },
  colorSchemes: { light: { palette: light }, dark: { palette: dark } },
  spacing: 4,
  shape: { borderRadius: 6 },
  typography: {
    fontFamily: '"Inter Variable", system-ui, sans-serif',
    fontWeightBold: 600,
    /** Page titles. */
    h1: type(20, 28, 600),
    /** Pane and dialog titles. */
    h2: type(15, 22, 600),
    /** The interface. */
    body1: type(13, 20),
    body2: type(13, 20),
    /** Messages. */
    subtitle1: type(14, 21),
    /** Metadata. */
    caption: type(12, 16),
    button: { ...type(13, 20, 500), textTransform: 'none' },
  },
  transitions: { duration: { enteringScreen: 120, leavingScreen: 120, short: 120, standard: 120 } },
  components: { ...controls, ...surfaces },
});
