import { IconButton, type IconButtonProps } from '@mui/material';
import type { LucideIcon } from 'lucide-react';

/** An icon button, which always has a name. */
export function ActionIcon({
  label,
  icon: Icon,
  ...props
}: IconButtonProps & { label: string; icon: LucideIcon }) {
  return (
    <IconButton data-tooltip={label} aria-label={label} {...props}>
      <Icon />
    </IconButton>
  );
}
