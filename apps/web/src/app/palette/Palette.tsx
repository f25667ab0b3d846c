import { Box, Dialog, InputBase, Stack, Typography } from '@mui/material';
import { Search } from 'lucide-react';
import { useId, useState, type KeyboardEvent } from 'react';
import { fold, hairline, Notice, phone, sharedTexts, useTexts, type Action } from '../../ui/index.ts';
import { PaletteOptions, type Option } from './PaletteOptions.tsx';
import { texts } from './texts.ts';
import { useFoundTickets } from './useFoundTickets.ts';

const groups = ['ticket', 'inbox', 'screens', 'general'] as const;

export function Palette({ actions, onClose }: { actions: Action[]; onClose: () => void }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const listId = useId();
  const [typed, setTyped] = useState('');
  const [activeId, setActiveId] = useState<string>();
  const search = typed.trim();
  const found = useFoundTickets(search);

  const holdsSearch = (text = '') => fold(text).includes(fold(search));
  const matching = [
    ...new Set([
      ...actions.filter(({ label }) => holdsSearch(label)),
      ...actions.filter(({ detail }) => holdsSearch(detail)),
    ]),
  ];
  const options: Option[] = [
    ...groups.flatMap((group) => matching.filter((action) => action.group === group)),
    ...found.options,
  ];
  const active = options.find(({ id }) => id === activeId) ?? options[0];

  function choose({ run }: Option) {
    onClose();
    // The dialog hands the focus back first, so that the action may move it.
    setTimeout(run);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const closes = (event.ctrlKey || event.metaKey) && event.key === 'k';
    if (event.nativeEvent.isComposing || !(step || closes || event.key === 'Enter')) return;
    event.preventDefault();
    if (closes) onClose();
    else if (active && step) setActiveId(options.at((options.indexOf(active) + step) % options.length)?.id);
    else if (active) choose(active);
  }

  return (
    <Dialog
      open
      onClose={onClose}
      slotProps={{
        container: { sx: { alignItems: 'flex-start' } },
        paper: {
          'aria-label': t('palette'),
          sx: { maxWidth: 560, mt: '14vh', maxHeight: 'min(480px, 76vh)' },
        },
      }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', gap: 2, px: 4, py: 2, borderBottom: hairline }}>
        <Box component={Search} sx={{ color: 'text.secondary' }} />
        <InputBase
          autoFocus
          fullWidth
          placeholder={t('placeholder')}
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setActiveId(undefined);
          }}
          onKeyDown={onKeyDown}
          inputProps={{
            role: 'combobox',
            maxLength: 200,
            'aria-label': t('palette'),
            'aria-expanded': Boolean(active),
            'aria-controls': active && listId,
            'aria-activedescendant': active && `${listId}-${active.id}`,
          }}
          sx={{
            fontSize: 15,
            '& ::placeholder': { color: 'text.secondary', opacity: 1 },
            [phone]: { fontSize: 16 },
          }}
        />
      </Stack>
      {active && (
        <PaletteOptions
          id={listId}
          options={options}
          active={active}
          onPoint={setActiveId}
          onChoose={choose}
        />
      )}
      {found.error && <Notice tone="error">{found.error.message}</Notice>}
      {!active && !found.error && (
        <Typography
          role="status"
          color="textSecondary"
          sx={{ p: 6, textAlign: 'center', overflowWrap: 'anywhere' }}
        >
          {found.searching ? t('searching') : shared('noMatch', { search })}
        </Typography>
      )}
    </Dialog>
  );
}
