import { Button, Menu, MenuItem, MenuList, Popover, Stack, Typography } from '@mui/material';
import { Check, ChevronDown } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { bestMatches, MOST_OFFERED } from './bestMatches.ts';
import { DotLabel } from './DotLabel.tsx';
import { SearchBox } from './resource/SearchBox.tsx';
import { TypeForMoreHint } from './TypeForMoreHint.tsx';

export interface Choice {
  id: number | string;
  name: string;
  color?: string;
}

type Ids = Choice['id'][];

interface Props {
  offered: Choice[];
  chosen: Ids;
  /** On the button, while none is chosen. */
  placeholder?: string;
  /** On the button, whatever is chosen. */
  label?: string;
  startsOpen?: boolean;
  onChange: (ids: Ids) => void;
}

/** Takes any number of queues, tags, users or the like. */
export function ChoiceMenu({ offered, chosen, placeholder, label, startsOpen = false, onChange }: Props) {
  const [button, setButton] = useState<HTMLElement | null>(null);
  const [isOpen, setOpen] = useState(startsOpen);
  const opening = { open: isOpen && button !== null, anchorEl: button, onClose: () => setOpen(false) };
  const names = chosen.map((id) => offered.find((choice) => choice.id === id)?.name ?? `#${id}`);
  // One that was deleted since it was chosen can still be taken off.
  const all = [
    ...offered,
    ...chosen
      .filter((id) => !offered.some((choice) => choice.id === id))
      .map((id): Choice => ({ id, name: `#${id}` })),
  ];

  const itemsOf = (choices: Choice[]) =>
    choices.map(({ id, name, color }) => {
      const checked = chosen.includes(id);
      return (
        <MenuItem
          key={id}
          role="menuitemcheckbox"
          aria-checked={checked}
          onClick={() => onChange(checked ? chosen.filter((other) => other !== id) : [...chosen, id])}
        >
          {color ? <DotLabel name={name} color={color} /> : name}{' '}
          <Check style={{ marginLeft: 'auto', opacity: Number(checked) }} />
        </MenuItem>
      );
    });

  return (
    <>
      <Button
        ref={setButton}
        aria-haspopup="menu"
        disabled={all.length === 0}
        endIcon={<ChevronDown />}
        onClick={() => setOpen(true)}
        sx={{ width: '100%', justifyContent: 'space-between' }}
      >
        <Typography component="span" noWrap color={label || names.length > 0 ? undefined : 'textSecondary'}>
          {label ?? (names.join(', ') || placeholder)}
        </Typography>
      </Button>
      {all.length > MOST_OFFERED ? (
        <Popover {...opening} anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}>
          <SearchableChoices offered={all} chosen={chosen} itemsOf={itemsOf} />
        </Popover>
      ) : (
        all.length > 0 && (
          <Menu {...opening} slotProps={{ list: { sx: { minWidth: 200, maxWidth: 320 } } }}>
            {itemsOf(all)}
          </Menu>
        )
      )}
    </>
  );
}

interface SearchableProps {
  offered: Choice[];
  chosen: Ids;
  itemsOf: (choices: Choice[]) => ReactNode;
}

function SearchableChoices({ offered, chosen, itemsOf }: SearchableProps) {
  const [search, setSearch] = useState('');
  const list = useRef<HTMLUListElement>(null);
  // What was chosen on opening comes first, to be taken off. Later choices stay where they were clicked.
  const [first] = useState(chosen);
  const ordered = offered.toSorted((a, b) => Number(first.includes(b.id)) - Number(first.includes(a.id)));
  const { matches, hasMore } = bestMatches(ordered, search.trim(), ({ name }) => name);

  return (
    <Stack sx={{ width: 280, p: 1, gap: 1 }}>
      <SearchBox
        autoFocus
        value={search}
        onChange={setSearch}
        onKeyDown={({ key }) => key === 'ArrowDown' && list.current?.querySelector('li')?.focus()}
        sx={{ width: '100%' }}
      />
      <MenuList ref={list} sx={{ p: 0, maxHeight: 'min(320px, 50dvh)', overflowY: 'auto' }}>
        {itemsOf(matches)}
      </MenuList>
      {hasMore && <TypeForMoreHint />}
    </Stack>
  );
}
