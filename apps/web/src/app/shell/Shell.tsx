import { can, settingsFrom } from '@balcao/contracts';
import { Box, Drawer, Stack, useMediaQuery } from '@mui/material';
import { Suspense, useEffect, useState } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { openSocket, useUser } from '../../client/index.ts';
import { useLiveConnections } from '../../features/channels/connections/index.ts';
import { useLiveThreads } from '../../features/inbox/messages/index.ts';
import { useTicketNotifications } from '../../features/inbox/notifications/index.ts';
import { useLiveTickets } from '../../features/inbox/tickets/index.ts';
import { HeldWork } from '../../features/operations/heldWork/index.ts';
import { hairline, phone, useTexts, wide } from '../../ui/index.ts';
import { ErrorBoundary } from '../ErrorBoundary.tsx';
import { texts } from '../texts.ts';
import { OfflineBanner } from './OfflineBanner.tsx';
import { SideMenu } from './SideMenu.tsx';
import { TopBar } from './TopBar.tsx';

const safeArea = ['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side})`).join(' ');

export function Shell() {
  const t = useTexts(texts);
  const user = useUser();
  const { id, companyId, company } = user;
  useEffect(() => openSocket({ id, companyId }), [id, companyId]);
  useLiveConnections();
  useLiveTickets();
  useLiveThreads();

  const onPhone = useMediaQuery(phone, { noSsr: true });
  const isWide = useMediaQuery(wide, { noSsr: true });
  const [toggled, setToggled] = useState<boolean>();
  const [drawerOpen, setDrawerOpen] = useState(false);
  const expanded = toggled ?? (isWide && settingsFrom(company.settings).sideMenuStartsOpen === 'enabled');
  const closeDrawer = () => setDrawerOpen(false);

  return (
    <Stack direction="row" sx={{ height: '100dvh', overflow: 'hidden', padding: safeArea }}>
      {onPhone ? (
        <Drawer open={drawerOpen} onClose={closeDrawer} slotProps={{ paper: { 'aria-label': t('menu') } }}>
          <SideMenu expanded onNavigate={closeDrawer} />
        </Drawer>
      ) : (
        <Box sx={{ borderRight: hairline }}>
          <SideMenu expanded={expanded} />
        </Box>
      )}
      <Stack sx={{ flex: 1, minWidth: 0, position: 'relative', bgcolor: 'background.paper' }}>
        <TopBar
          menuOpen={onPhone ? drawerOpen : expanded}
          onToggleMenu={() => (onPhone ? setDrawerOpen(true) : setToggled(!expanded))}
        />
        <Stack component="main" sx={{ flex: 1, minHeight: 0 }}>
          {can(user, 'settings:manage') && <HeldWork />}
          <Screen />
        </Stack>
        <OfflineBanner />
      </Stack>
    </Stack>
  );
}

/** Holds all that follows the address, so that opening a ticket does not draw the menus again. */
function Screen() {
  useTicketNotifications();
  const screen = useLocation().pathname.split('/')[1];
  return (
    <ErrorBoundary key={screen}>
      <Suspense>
        <Outlet />
      </Suspense>
    </ErrorBoundary>
  );
}
