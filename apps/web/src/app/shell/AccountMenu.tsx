import { api } from '@balcao/contracts';
import { Badge, IconButton, Menu, MenuItem } from '@mui/material';
import { Coffee, LogOut, MonitorSmartphone, ShieldCheck, UserRound, UserRoundCheck } from 'lucide-react';
import { Suspense, useState } from 'react';
import { call, reloadUser, signOut, useUser } from '../../client/index.ts';
import { SessionsDialog } from '../../features/accounts/sessions/index.ts';
import { TwoStepDialog } from '../../features/accounts/twoStep/index.ts';
import { ProfileDialog } from '../../features/accounts/users/index.ts';
import {
  InitialsAvatar,
  phone,
  Pill,
  toastError,
  useTexts,
  visuallyHidden,
  type Action,
} from '../../ui/index.ts';
import { texts } from '../texts.ts';

const setAway = (isAway: boolean) =>
  call(api.assignment.setAvailability, { body: { isAway } }).then(reloadUser).catch(toastError);

/** `actions` are those that the top bar has no room for. */
export function AccountMenu({ actions }: { actions: Action[] }) {
  const t = useTexts(texts);
  const user = useUser();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [dialog, setDialog] = useState<'profile' | 'twoStep' | 'sessions'>();
  const close = () => setDialog(undefined);

  return (
    <>
      {user.isAway && (
        <Pill role="status" sx={{ [phone]: visuallyHidden }}>
          {t('away')}
        </Pill>
      )}
      <IconButton
        aria-label={t('account')}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Badge variant="dot" color="warning" overlap="circular" invisible={!user.isAway}>
          <InitialsAvatar name={user.name} size={28} />
        </Badge>
      </IconButton>
      <Menu
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        onClick={() => setAnchor(null)}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: -4, horizontal: 'right' }}
        slotProps={{ list: { sx: { minWidth: 160 } } }}
      >
        <MenuItem onClick={() => void setAway(!user.isAway)}>
          {user.isAway ? <UserRoundCheck /> : <Coffee />} {t(user.isAway ? 'comeBack' : 'goAway')}
        </MenuItem>
        <MenuItem onClick={() => setDialog('profile')}>
          <UserRound /> {t('profile')}
        </MenuItem>
        <MenuItem onClick={() => setDialog('twoStep')}>
          <ShieldCheck /> {t('twoStep')}
        </MenuItem>
        <MenuItem onClick={() => setDialog('sessions')}>
          <MonitorSmartphone /> {t('sessions')}
        </MenuItem>
        {actions.map(({ id, label, icon: Icon, run }) => (
          <MenuItem key={id} onClick={run}>
            <Icon /> {label}
          </MenuItem>
        ))}
        <MenuItem onClick={() => void signOut().catch(toastError)}>
          <LogOut /> {t('signOut')}
        </MenuItem>
      </Menu>
      <Suspense>
        {dialog === 'profile' && <ProfileDialog onClose={close} />}
        {dialog === 'twoStep' && <TwoStepDialog onClose={close} />}
        {dialog === 'sessions' && <SessionsDialog onClose={close} />}
      </Suspense>
    </>
  );
}
