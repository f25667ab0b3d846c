import { Avatar, styled } from '@mui/material';
import { UserRound } from 'lucide-react';
import { color } from './theme/tokens.ts';
import { labelColors } from './theme/palette.ts';

const hues = labelColors.slice(20, 29);

// Not text, so that a button or link around the avatar is not taken to say it.
const Initials = styled('span')({ '&::before': { content: 'attr(data-initials)' } });

function initialsOf(name: string): string {
  const [first = '', ...others] = name.match(/(?<![\p{L}\p{M}])\p{L}/gu) ?? [];
  return (first + (others.at(-1) ?? '')).toUpperCase();
}

/** Decoration beside a name: the picture, else the initials on a hue that the name always gets. */
export function InitialsAvatar({
  name,
  src,
  size = 32,
}: {
  name: string;
  src?: string | null;
  size?: number;
}) {
  const initials = initialsOf(name);
  const sum = Array.from(name).reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const mixed = (share: number, base: string) =>
    `color-mix(in srgb, ${hues[sum % hues.length]} ${share}%, ${color(base)})`;
  return (
    <Avatar
      aria-hidden
      alt=""
      src={src ?? undefined}
      sx={{ width: size, height: size, fontSize: Math.round(size * 0.36), fontWeight: 600 }}
      style={{ color: mixed(45, 'text.primary'), backgroundColor: mixed(16, 'background.paper') }}
    >
      {initials ? <Initials data-initials={initials} /> : <UserRound />}
    </Avatar>
  );
}
