import { IconButton, Tooltip, type IconButtonProps } from '@mui/material';
import type { LucideIcon } from 'lucide-react';

/** An icon button, which always has a name. */
export function ActionIcon({
  label,
  icon: Icon,
  ...props
}: IconButtonProps & { label: string; icon: LucideIcon }) {
  return (
    <Tooltip title={props.disabled ? '' : label}>
      <IconButton aria-label={label} {...props}>
        <Icon />
      </IconButton>
    </Tooltip>
  );
}
