import { Popover } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  anchor: HTMLElement | null;
  width: number;
  onClose: () => void;
  children: ReactNode;
}

/** Hangs from a button of the top bar. */
export function BarPopover({ label, anchor, width, onClose, children }: Props) {
  const sx = { width, maxHeight: 'min(520px, 100% - 64px)', display: 'flex', flexDirection: 'column' };
  return (
    <Popover
      open={Boolean(anchor)}
      anchorEl={anchor}
      onClose={onClose}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
      transformOrigin={{ vertical: -4, horizontal: 'right' }}
      slotProps={{ paper: { role: 'dialog', 'aria-label': label, sx } }}
    >
      {children}
    </Popover>
  );
}
