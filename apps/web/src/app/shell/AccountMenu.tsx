import { IconButton, Menu, MenuItem } from '@mui/material';
import { LogOut, ShieldCheck, UserRound } from 'lucide-react';
import { Suspense, useState } from 'react';
import { signOut, useUser } from '../../client/index.ts';
import type { Action } from '../../features/palette/index.ts';
import { TwoStepDialog } from '../../features/twoStep/index.ts';
import { ProfileDialog } from '../../features/users/index.ts';
import { InitialsAvatar, toastError, useTexts } from '../../ui/index.ts';
import { texts } from '../texts.ts';

/** `actions` are those that the top bar has no room for. */
export function AccountMenu({ actions }: { actions: Action[] }) {
  const t = useTexts(texts);
  const user = useUser();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [dialog, setDialog] = useState<'profile' | 'twoStep'>();
  const close = () => setDialog(undefined);

  return (
    <>
      <IconButton
        aria-label={t('account')}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <InitialsAvatar name={user.name} size={28} />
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
        <MenuItem onClick={() => setDialog('profile')}>
          <UserRound /> {t('profile')}
        </MenuItem>
        <MenuItem onClick={() => setDialog('twoStep')}>
          <ShieldCheck /> {t('twoStep')}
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
      </Suspense>
    </>
  );
}
