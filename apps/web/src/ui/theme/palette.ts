import type { PaletteOptions } from '@mui/material/styles';

declare module '@mui/material/styles' {
  interface Palette {
    control: { border: string };
  }
  interface PaletteOptions {
    control?: { border: string };
  }
}

export const light: PaletteOptions = {
  primary: { main: '#4A4FD6', dark: '#3D41BA', contrastText: '#FFFFFF' },
  success: { main: '#17733F' },
  warning: { main: '#8F5600' },
  error: { main: '#BE2A2A' },
  info: { main: '#4A4FD6' },
  background: { default: '#F7F7F8', paper: '#FFFFFF' },
  text: { primary: '#1A1B1F', secondary: '#5F616B' },
  action: { hover: '#F0F0F3', selected: '#EDEEFD', active: '#5F616B' },
  divider: '#E4E4E9',
  control: { border: '#85868F' },
};

export const dark: PaletteOptions = {
  primary: { main: '#9AA0FF', dark: '#B0B5FF', contrastText: '#0F1012' },
  success: { main: '#5CCB8A' },
  warning: { main: '#F0B65A' },
  error: { main: '#FF8A85', dark: '#FFA39F', contrastText: '#0F1012' },
  info: { main: '#9AA0FF' },
  background: { default: '#0F1012', paper: '#17181B' },
  text: { primary: '#ECECEF', secondary: '#A0A2AC' },
  action: { hover: '#212227', selected: '#252747', active: '#A0A2AC' },
  divider: '#2B2C32',
  control: { border: '#72747E' },
};

/** What a queue or a tag may be marked with: ten hues in five shades, all visible in both modes. */
export const labelColors = [
  [
    '#f19a9a',
    '#f5b27a',
    '#e6c75a',
    '#a9d16f',
    '#7fd1a0',
    '#6fcfd1',
    '#8bbcf5',
    '#aaa9f7',
    '#dca0e8',
    '#b4b7c2',
  ],
  [
    '#ea7373',
    '#f0954a',
    '#d9b02c',
    '#8bbd45',
    '#4fbd7f',
    '#3db9bd',
    '#5ea0ee',
    '#8a88f0',
    '#cb79dc',
    '#979ba8',
  ],
  [
    '#e04b4b',
    '#e57722',
    '#c29812',
    '#6fa52a',
    '#2aa463',
    '#1a9fa5',
    '#3584e4',
    '#6c6ae6',
    '#b653cb',
    '#7c808e',
  ],
  [
    '#c43232',
    '#c45f12',
    '#a37e0a',
    '#58881c',
    '#1c874f',
    '#0f8288',
    '#216bc4',
    '#5451cf',
    '#9a3aae',
    '#656977',
  ],
  [
    '#a12626',
    '#9e4b0d',
    '#826407',
    '#456c15',
    '#156b3e',
    '#0b676c',
    '#19549c',
    '#4240ab',
    '#7c2d8d',
    '#515461',
  ],
].flat();
