import { useState } from 'react';
import { useDelayed } from '../useDelayed.ts';

const TYPING_PAUSE_MS = 250;

/** Give `box` to a `SearchBox`, and `list` to the rows that it narrows. */
export function useSearch(initial = '') {
  const [typed, setTyped] = useState(initial);
  const search = useDelayed(typed.trim(), TYPING_PAUSE_MS);
  return { box: { value: typed, onChange: setTyped }, list: { search, onClearSearch: () => setTyped('') } };
}
