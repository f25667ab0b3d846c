import { hasFeature } from '@balcao/contracts';
import { useColorScheme } from '@mui/material';
import { CalendarClock, Moon, RefreshCw, Sun } from 'lucide-react';
import { navigate, refetch, reloadUser, useUser } from '../../client/index.ts';
import type { Action } from '../../features/palette/index.ts';
import { useNewTicketAction } from '../../features/tickets/index.ts';
import { toast, toastError, useTexts } from '../../ui/index.ts';
import { isOffered, sections } from '../screens.ts';
import { texts } from '../texts.ts';

/** What can be done from any screen. */
export function useShellActions() {
  const t = useTexts(texts);
  const user = useUser();
  const newTicket = useNewTicketAction();
  const { colorScheme, setMode } = useColorScheme();
  const dark = colorScheme === 'dark';

  const switchMode: Action = {
    id: 'colorMode',
    label: t(dark ? 'lightMode' : 'darkMode'),
    icon: dark ? Sun : Moon,
    group: 'general',
    run: () => setMode(dark ? 'light' : 'dark'),
  };
  const refresh: Action = {
    id: 'refresh',
    label: t('refresh'),
    icon: RefreshCw,
    group: 'general',
    run: () => void Promise.all([refetch(), reloadUser()]).then(() => toast(t('refreshed')), toastError),
  };
  const newSchedule: Action = {
    id: 'newSchedule',
    label: t('newSchedule'),
    icon: CalendarClock,
    group: 'general',
    run: () => navigate('/schedules?new'),
  };
  const screens = sections
    .flatMap((section) => section.screens)
    .filter((screen) => isOffered(user, screen))
    .map(({ path, label, icon }): Action => ({
      id: path,
      label: t(label),
      icon,
      group: 'screens',
      run: () => navigate(path),
    }));

  return {
    switchMode,
    refresh,
    all: [
      newTicket,
      ...screens,
      ...(hasFeature(user.company, 'useSchedules') ? [newSchedule] : []),
      switchMode,
    ],
  };
}
