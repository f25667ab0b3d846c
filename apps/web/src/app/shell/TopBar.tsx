import { Box, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { PanelLeft, RefreshCw } from 'lucide-react';
import { refetch, reloadUser, useUser } from '../../client/index.ts';
import { AnnouncementsButton } from '../../features/announcements/index.ts';
import { NotificationsButton, VolumeButton } from '../../features/notifications/index.ts';
import { ActionButton, Commands } from '../../features/palette/index.ts';
import {
  ActionIcon,
  hairline,
  HEADER_HEIGHT,
  phone,
  Pill,
  toastError,
  useDates,
  useTexts,
} from '../../ui/index.ts';
import { texts } from '../texts.ts';
import { AccountMenu } from './AccountMenu.tsx';
import { useShellActions } from './useShellActions.ts';

export function TopBar({ menuOpen, onToggleMenu }: { menuOpen: boolean; onToggleMenu: () => void }) {
  const t = useTexts(texts);
  const dates = useDates();
  const { name, profile, company } = useUser();
  const actions = useShellActions();
  const refresh = useMutation({
    mutationFn: () => Promise.all([refetch(), reloadUser()]),
    onError: toastError,
  });

  return (
    <Stack
      component="header"
      direction="row"
      sx={{
        alignItems: 'center',
        gap: 1,
        height: HEADER_HEIGHT,
        flexShrink: 0,
        px: 2,
        borderBottom: hairline,
        [phone]: { gap: 0, px: 1 },
      }}
    >
      <ActionIcon label={t(menuOpen ? 'collapseMenu' : 'openMenu')} icon={PanelLeft} onClick={onToggleMenu} />
      <Typography noWrap sx={{ flex: 1, fontWeight: 500 }}>
        {t('greeting', { name: name.split(' ')[0] ?? name })}
        <Box
          component="span"
          sx={{ ml: 2, fontWeight: 400, color: 'text.secondary', [phone]: { display: 'none' } }}
        >
          {company.name}
        </Box>
      </Typography>
      {profile === 'admin' && company.dueDate && (
        <Pill sx={{ mr: 1, [phone]: { display: 'none' } }}>
          {t('activeUntil', { date: dates.date(`${company.dueDate}T12:00`) })}
        </Pill>
      )}
      <Commands actions={actions.all} />
      <NotificationsButton />
      <AnnouncementsButton />
      <VolumeButton />
      <ActionButton action={actions.switchMode} />
      <ActionIcon
        label={t('refresh')}
        icon={RefreshCw}
        color={refresh.isPending ? 'primary' : 'default'}
        onClick={() => refresh.mutate()}
      />
      <AccountMenu />
    </Stack>
  );
}
