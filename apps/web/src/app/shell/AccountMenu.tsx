import { IconButton, Menu, MenuItem } from '@mui/material';
import { LogOut, UserRound } from 'lucide-react';
import { Suspense, useState } from 'react';
import { signOut, useUser } from '../../client/index.ts';
import { ProfileDialog } from '../../features/users/index.ts';
import { InitialsAvatar, toastError, useTexts } from '../../ui/index.ts';
import { texts } from '../texts.ts';

export function AccountMenu() {
  const t = useTexts(texts);
  const user = useUser();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [editing, setEditing] = useState(false);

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
        <MenuItem onClick={() => setEditing(true)}>
          <UserRound /> {t('profile')}
        </MenuItem>
        <MenuItem onClick={() => void signOut().catch(toastError)}>
          <LogOut /> {t('signOut')}
        </MenuItem>
      </Menu>
      <Suspense>{editing && <ProfileDialog onClose={() => setEditing(false)} />}</Suspense>
    </>
  );
}
