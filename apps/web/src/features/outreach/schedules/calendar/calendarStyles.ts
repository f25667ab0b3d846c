import '@fullcalendar/react/skeleton.css';
import '@fullcalendar/react/themes/classic/theme.css';
import { color, phone } from '../../../../ui/index.ts';

const palette = {
  primary: color('primary.main'),
  'primary-foreground': color('primary.contrastText'),
  event: 'transparent',
  'event-contrast': color('text.primary'),
  highlight: color('action.selected'),
  // It lies over the hours' lines, and under entries that are tinted too.
  today: `color-mix(in srgb, ${color('primary.main')} 4%, transparent)`,
  now: color('error.main'),
  background: color('background.paper'),
  faint: color('background.default'),
  muted: color('action.hover'),
  strong: color('divider'),
  foreground: color('text.primary'),
  'faint-foreground': color('text.secondary'),
  'muted-foreground': color('text.secondary'),
  border: color('divider'),
  'strong-border': color('control.border'),
  'button-outline': color('primary.main'),
};

/** The calendar's theme in our colours, which follow the mode. On the root, since its popover is drawn outside it. */
export const calendarTheme = {
  ':root': Object.fromEntries(
    Object.entries(palette).map(([name, value]) => [`--fc-classic-${name}`, value]),
  ),
  '.entry-dot': { display: 'none' },
};

export const calendarStyles = {
  height: 'calc(100dvh - 230px)',
  minHeight: 440,
  isolation: 'isolate',
  [phone]: { height: 'calc(100dvh - 300px)', fontSize: 12 },
};
