import { Button, Menu, MenuItem, Typography } from '@mui/material';
import { Check, ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { DotLabel } from '../../../ui/index.ts';
import { refetchDirectory } from '../directory.ts';

interface Props {
  offered?: { id: number; name: string; color?: string }[];
  /** Why there is nothing to offer. */
  error?: Error | null;
  chosen?: number[];
  /** The button with none chosen, the option that clears, and the button with several chosen. */
  labels: { idle: string; none: string; several: string };
  onChange: (ids: number[]) => void;
}

const option = (checked: boolean) => ({ role: 'menuitemcheckbox', 'aria-checked': checked });
const tick = (checked: boolean) => <Check style={{ marginLeft: 'auto', opacity: Number(checked) }} />;

/** A filter that takes any number of queues, tags or users. */
export function ChoiceMenu({ offered = [], error, chosen = [], labels, onChange }: Props) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const only = chosen.length === 1 ? offered.find(({ id }) => id === chosen[0]) : undefined;
  const filtering = chosen.length > 0;

  return (
    <>
      <Button
        variant="text"
        aria-haspopup="menu"
        color={filtering ? 'primary' : 'inherit'}
        endIcon={<ChevronDown />}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ flexShrink: 1, px: 2, '& .MuiButton-endIcon': { ml: 1 } }}
      >
        <Typography component="span" noWrap sx={{ fontWeight: 500 }}>
          {only?.name ?? (filtering ? labels.several : labels.idle)}
        </Typography>
      </Button>
      <Menu
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        slotProps={{ list: { sx: { minWidth: 200, maxWidth: 320 } } }}
      >
        <MenuItem {...option(!filtering)} onClick={() => onChange([])}>
          {labels.none} {tick(!filtering)}
        </MenuItem>
        {offered.map(({ id, name, color }) => {
          const checked = chosen.includes(id);
          return (
            <MenuItem
              key={id}
              {...option(checked)}
              onClick={() => onChange(checked ? chosen.filter((other) => other !== id) : [...chosen, id])}
            >
              {color ? <DotLabel name={name} color={color} /> : name} {tick(checked)}
            </MenuItem>
          );
        })}
        {error && (
          <MenuItem
            onClick={() => void refetchDirectory()}
            sx={{ color: 'error.main', whiteSpace: 'normal' }}
          >
            {error.message}
          </MenuItem>
        )}
      </Menu>
    </>
  );
}
