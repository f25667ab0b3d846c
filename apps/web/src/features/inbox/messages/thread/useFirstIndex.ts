import { useState } from 'react';
import type { ThreadRow } from './threadRows.ts';

const ROOM_FOR_HISTORY = 10_000_000;

/** Numbers the rows so that each keeps its number as history loads above, which holds the scroll still. */
export function useFirstIndex(rows: ThreadRow[]): number {
  const [last, setLast] = useState({ rows, firstIndex: ROOM_FOR_HISTORY });
  if (last.rows === rows) return last.firstIndex;

  const added = rows.findIndex(({ key }) => key === last.rows[0]?.key);
  const dropped = last.rows.findIndex(({ key }) => key === rows[0]?.key);
  const firstIndex = last.firstIndex + (added >= 0 ? -added : Math.max(dropped, 0));
  setLast({ rows, firstIndex });
  return firstIndex;
}
