import { Box } from '@mui/material';
import { useEffect, useState, type Ref } from 'react';
import { SearchBox, useDelayed, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { choose } from './listChoices.ts';

const TYPING_PAUSE_MS = 250;

/** Keeps what is typed to itself until a pause, so that typing does not draw the list again. */
export function SearchField({ initial, inputRef }: { initial: string; inputRef: Ref<HTMLInputElement> }) {
  const t = useTexts(texts);
  const [typed, setTyped] = useState(initial);
  const search = useDelayed(typed.trim(), TYPING_PAUSE_MS);
  useEffect(() => choose({ search }), [search]);
  return (
    <Box sx={{ px: 2, pt: 2 }}>
      <SearchBox
        autoFocus
        inputRef={inputRef}
        placeholder={t('searchHint')}
        value={typed}
        onChange={setTyped}
        sx={{ width: '100%' }}
      />
    </Box>
  );
}
