import { Menu, MenuItem } from '@mui/material';
import { EllipsisVertical } from 'lucide-react';
import { useState } from 'react';
import { ActionIcon } from '../ActionIcon.tsx';
import type { Action } from './actions.ts';
import { KeysHint } from './Keys.tsx';

export function ActionMenu({ label, actions }: { label: string; actions: Action[] }) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);

  function choose({ run }: Action) {
    setAnchor(null);
    // The menu hands the focus back first, so that the action may move it.
    setTimeout(run);
  }

  return (
    <>
      <ActionIcon
        label={label}
        icon={EllipsisVertical}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      <Menu
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: -4, horizontal: 'right' }}
      >
        {actions.map((action) => (
          <MenuItem key={action.id} onClick={() => choose(action)}>
            <action.icon /> {action.label} <KeysHint actionId={action.id} />
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
