import { can } from '@balcao/contracts';
import { Box, Stack, Typography, useMediaQuery } from '@mui/material';
import { PanelLeft } from 'lucide-react';
import { useUser } from '../../client/index.ts';
import { AlertsButton } from '../../features/accounts/alerts/index.ts';
import { NotificationsButton, VolumeButton } from '../../features/inbox/notifications/index.ts';
import { AnnouncementsButton } from '../../features/team/announcements/index.ts';
import { ChatsButton } from '../../features/team/chats/index.ts';
import {
  ActionButton,
  ActionIcon,
  hairline,
  HEADER_HEIGHT,
  phone,
  Pill,
  useDates,
  useTexts,
} from '../../ui/index.ts';
import { Commands } from '../palette/Commands.tsx';
import { texts } from '../texts.ts';
import { AccountMenu } from './AccountMenu.tsx';
import { SectionPages } from './SectionPages.tsx';
import { useShellActions } from './useShellActions.ts';

export function TopBar({ menuOpen, onToggleMenu }: { menuOpen: boolean; onToggleMenu: () => void }) {
  const t = useTexts(texts);
  const dates = useDates();
  const user = useUser();
  const { name, company } = user;
  const actions = useShellActions();
  const onPhone = useMediaQuery(phone, { noSsr: true });
  const occasional = [actions.switchMode, actions.refresh];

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
      {!onPhone && <SectionPages />}
      <Typography
        noWrap
        sx={{ flex: 1, fontWeight: 500, px: 2, textAlign: 'right', [phone]: { px: 0, textAlign: 'left' } }}
      >
        {t('greeting', { name: name.split(' ')[0] ?? name })}
        <Box
          component="span"
          sx={{ ml: 2, fontWeight: 400, color: 'text.secondary', [phone]: { display: 'none' } }}
        >
          {company.name}
        </Box>
      </Typography>
      {can(user, 'billing.pay') && company.dueDate && (
        <Pill sx={{ mr: 1, [phone]: { display: 'none' } }}>
          {t('activeUntil', { date: dates.date(`${company.dueDate}T12:00`) })}
        </Pill>
      )}
      <Commands actions={actions.all} />
      {can(user, 'settings.manage') && <AlertsButton />}
      <NotificationsButton />
      <AnnouncementsButton />
      {company.plan.useInternalChat && can(user, 'chats.use') && <ChatsButton />}
      <VolumeButton />
      {!onPhone && occasional.map((action) => <ActionButton key={action.id} action={action} />)}
      <AccountMenu actions={onPhone ? occasional : []} />
    </Stack>
  );
}
