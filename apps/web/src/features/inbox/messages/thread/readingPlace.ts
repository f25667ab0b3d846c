import type { FlatIndexLocationWithAlign } from 'react-virtuoso';
import { onSessionEnd } from '../../../../client/index.ts';
import type { ThreadRow } from './threadRows.ts';

/** Within this distance of the end, the thread follows new messages. */
export const FOLLOW_DISTANCE = 80;

export const END = { index: 'LAST', align: 'end' } as const;

const places = new Map<number, { key: string; offset: number }>();
onSessionEnd(() => places.clear());

export function rememberPlace(ticketId: number, scroller: HTMLElement): void {
  const { top } = scroller.getBoundingClientRect();
  const row = [...scroller.querySelectorAll<HTMLElement>('[data-row]')].find(
    (element) => element.getBoundingClientRect().bottom > top,
  );
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < FOLLOW_DISTANCE;
  if (atEnd) places.delete(ticketId);
  else if (row?.dataset.row)
    places.set(ticketId, { key: row.dataset.row, offset: top - row.getBoundingClientRect().top });
}

/** The first unread message, else where the agent left off, else the end. */
export function openingPlace(
  ticketId: number,
  rows: ThreadRow[],
  firstUnreadKey?: string,
): FlatIndexLocationWithAlign {
  const place = firstUnreadKey ? { key: firstUnreadKey, offset: 0 } : places.get(ticketId);
  const index = rows.findIndex(({ key }) => key === place?.key);
  return index < 0 ? END : { index, align: 'start', offset: place?.offset };
}

/** For a list that has drawn all its rows. */
export function scrollToPlace(
  scroller: HTMLElement,
  { index, offset = 0 }: FlatIndexLocationWithAlign,
): void {
  const row = index === 'LAST' ? undefined : scroller.querySelectorAll('[data-row]')[index];
  scroller.scrollTop = row
    ? scroller.scrollTop + row.getBoundingClientRect().top - scroller.getBoundingClientRect().top + offset
    : scroller.scrollHeight;
}
