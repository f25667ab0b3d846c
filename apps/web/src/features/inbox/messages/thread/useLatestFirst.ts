import { useCallback, useMemo, useState } from 'react';
import type { ThreadRow } from './threadRows.ts';

/** Up to so many rows are quicker drawn all at once. */
export const SHORT_THREAD = 30;
const A_SCREENFUL = 18;
/** As far as the list draws beyond its top, so that the rows that come later move nothing in view. */
const ROWS_ABOVE = 12;

/**
 * A long thread that opens near its end starts as a short one. `showEarlier` brings the rest, and is
 * absent once they are there. `openingIndex` is asked once, and gives the first row that must show.
 */
export function useLatestFirst(all: ThreadRow[], openingIndex: () => number) {
  const [firstKey, setFirstKey] = useState(() => {
    const first = Math.min(all.length - A_SCREENFUL, openingIndex() - ROWS_ABOVE);
    return first > 0 && all.length - first <= SHORT_THREAD ? all[first]?.key : undefined;
  });
  const start = firstKey ? all.findIndex(({ key }) => key === firstKey) : 0;
  const rows = useMemo(() => (start > 0 ? all.slice(start) : all), [all, start]);
  const showEarlier = useCallback(() => setFirstKey(undefined), []);
  return { rows, showEarlier: start > 0 ? showEarlier : undefined };
}
