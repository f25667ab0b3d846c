import { can, settingsFrom } from '@balcao/contracts';
import { Stack, useMediaQuery } from '@mui/material';
import { lazy, Suspense, useEffect, useState } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { openSocket, useUser } from '../../client/index.ts';
import { useLiveConnections } from '../../features/channels/connections/index.ts';
import { useLiveThreads } from '../../features/inbox/messages/index.ts';
import { useTicketNotifications } from '../../features/inbox/notifications/index.ts';
import { useLiveTickets } from '../../features/inbox/tickets/index.ts';
import { HeldWork } from '../../features/operations/heldWork/index.ts';
import { onePane, phone, sections, wide } from '../../ui/index.ts';
import { ErrorBoundary } from '../ErrorBoundary.tsx';
import { useCurrentScreen } from './MenuLink.tsx';
import { OfflineBanner } from './OfflineBanner.tsx';
import { Rail } from './Rail.tsx';
import { TopBar } from './TopBar.tsx';

const PhoneMenu = lazy(() => import('./PhoneMenu.tsx'));
const SettingsMenu = lazy(() => import('./SettingsMenu.tsx'));

const safeArea = ['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side})`).join(' ');

export function Shell() {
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

  return (
    <Stack direction="row" sx={{ height: '100dvh', overflow: 'hidden', padding: safeArea }}>
      {onPhone ? (
        <Suspense>{drawerOpen && <PhoneMenu onClose={() => setDrawerOpen(false)} />}</Suspense>
      ) : (
        <Rail expanded={expanded} />
      )}
      <Stack sx={{ flex: 1, minWidth: 0, position: 'relative', bgcolor: 'background.paper' }}>
        <TopBar
          menuOpen={onPhone ? drawerOpen : expanded}
          onToggleMenu={() => (onPhone ? setDrawerOpen(true) : setToggled(!expanded))}
        />
        <Stack component="main" sx={{ flex: 1, minHeight: 0 }}>
          {can(user, 'settings.manage') && <HeldWork />}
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
  const isSetting = useCurrentScreen()?.section === sections.settings;
  const page = (
    <ErrorBoundary key={screen}>
      <Suspense>
        <Outlet />
      </Suspense>
    </ErrorBoundary>
  );
  if (!isSetting) return page;

  return (
    <Stack direction="row" sx={{ flex: 1, minHeight: 0, [onePane]: { flexDirection: 'column' } }}>
      <Suspense>
        <SettingsMenu />
        <Stack sx={{ flex: 1, minWidth: 0, minHeight: 0 }}>{page}</Stack>
      </Suspense>
    </Stack>
  );
}
