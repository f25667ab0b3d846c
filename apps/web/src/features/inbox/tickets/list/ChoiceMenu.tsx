import { Button, Menu, MenuItem, MenuList, Popover, Stack, Typography } from '@mui/material';
import { Check, ChevronDown } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { bestMatches, DotLabel, MOST_OFFERED, SearchBox, TypeForMoreHint } from '../../../../ui/index.ts';
import { refetchDirectory } from '../directory.ts';

interface Choice {
  id: number;
  name: string;
  color?: string;
}

interface Props {
  offered?: Choice[];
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
  const opening = { open: Boolean(anchor), anchorEl: anchor, onClose: () => setAnchor(null) };

  const itemsOf = (choices: Choice[]) => [
    <MenuItem key="none" {...option(!filtering)} onClick={() => onChange([])}>
      {labels.none} {tick(!filtering)}
    </MenuItem>,
    ...choices.map(({ id, name, color }) => {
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
    }),
    error && (
      <MenuItem
        key="error"
        onClick={() => void refetchDirectory()}
        sx={{ color: 'error.main', whiteSpace: 'normal' }}
      >
        {error.message}
      </MenuItem>
    ),
  ];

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
      {offered.length > MOST_OFFERED ? (
        <Popover {...opening} anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}>
          <SearchableChoices offered={offered} chosen={chosen} itemsOf={itemsOf} />
        </Popover>
      ) : (
        <Menu {...opening} slotProps={{ list: { sx: { minWidth: 200, maxWidth: 320 } } }}>
          {itemsOf(offered)}
        </Menu>
      )}
    </>
  );
}

interface SearchableProps {
  offered: Choice[];
  chosen: number[];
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
