import { can, hasFeature } from '@balcao/contracts';
import { useColorScheme } from '@mui/material';
import { CalendarClock, Moon, RefreshCw, Sun } from 'lucide-react';
import { navigate, refetch, reloadUser, useLanguage, useUser } from '../../client/index.ts';
import { useNewTicketAction } from '../../features/inbox/tickets/index.ts';
import { toast, toastError, useTexts, type Action } from '../../ui/index.ts';
import { screensInMenu } from '../screens.ts';
import { texts } from '../texts.ts';

/** What can be done from any screen. */
export function useShellActions() {
  const t = useTexts(texts);
  const language = useLanguage();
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
  const screens = screensInMenu(user).map(({ path, label, icon, section }): Action => ({
    id: path,
    label: label[language],
    detail: section.label[language] === label[language] ? undefined : section.label[language],
    icon,
    group: 'screens',
    run: () => navigate(path),
  }));

  return {
    switchMode,
    refresh,
    all: [
      ...(can(user, 'tickets.manage') ? [newTicket] : []),
      ...screens,
      ...(hasFeature(user.company, 'useSchedules') && can(user, 'schedules.manage') ? [newSchedule] : []),
      switchMode,
    ],
  };
}
