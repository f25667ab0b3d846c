import type { Contact } from '@balcao/contracts';
import { Avatar } from '@mui/material';
import { UsersRound } from 'lucide-react';
import { InitialsAvatar } from '../../../ui/index.ts';

interface Props {
  contact: Pick<Contact, 'name' | 'profilePicUrl' | 'isGroup'>;
  size?: number;
}

/** Decoration beside a name. People are round, and groups are square. */
export function ContactAvatar({ contact: { name, profilePicUrl, isGroup }, size = 32 }: Props) {
  if (!isGroup) return <InitialsAvatar name={name} src={profilePicUrl} size={size} />;
  return (
    <Avatar
      aria-hidden
      alt=""
      src={profilePicUrl ?? undefined}
      sx={{ width: size, height: size, borderRadius: '28%', bgcolor: 'divider', color: 'text.secondary' }}
    >
      <UsersRound style={{ width: '50%', height: '50%' }} />
    </Avatar>
  );
}
