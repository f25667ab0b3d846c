import type { Ticket } from '@balcao/contracts';
import { useCallback, useEffect, useRef } from 'react';
import { createStore, useStore } from '../../../../client/index.ts';

/** The ids of the checked tickets, or nothing outside a selection. */
export const selection = createStore<ReadonlySet<number> | undefined>(undefined);

export const endSelection = (): void => selection.set(undefined);

export function useSelection(tickets: Ticket[] | undefined) {
  const listed = useRef(tickets);
  const lastId = useRef<number>(undefined);
  useEffect(() => {
    listed.current = tickets;
  });

  // The same function throughout, so that checking one row draws no other.
  const toggle = useCallback((id: number, asRange: boolean) => {
    const ids = listed.current?.map((ticket) => ticket.id) ?? [];
    const checked = new Set(selection.get());
    const to = ids.indexOf(id);
    const from = asRange && checked.size > 0 ? ids.findIndex((other) => other === lastId.current) : -1;
    const touched = from < 0 ? [id] : ids.slice(Math.min(from, to), Math.max(from, to) + 1);
    const adding = !checked.has(id);
    for (const one of touched) checked[adding ? 'add' : 'delete'](one);
    lastId.current = id;
    selection.set(checked.size > 0 ? checked : undefined);
  }, []);

  return { checked: useStore(selection), toggle };
}
