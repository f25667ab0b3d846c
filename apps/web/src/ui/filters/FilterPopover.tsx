import { Popover } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  anchor: HTMLElement;
  label: string;
  width?: number;
  onClose: () => void;
  children: ReactNode;
}

/** Holds a filter's editor, under the button that opened it. */
export const FilterPopover = ({ anchor, label, width = 620, onClose, children }: Props) => (
  <Popover
    open
    anchorEl={anchor}
    onClose={onClose}
    anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
    slotProps={{
      paper: { role: 'dialog', 'aria-label': label, sx: { display: 'grid', gap: 4, width, p: 4 } },
    }}
  >
    {children}
  </Popover>
);
