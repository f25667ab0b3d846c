import type { Ticket } from '@balcao/contracts';
import { useMemo, useRef, useState, type PointerEvent } from 'react';

const REST_MS = 3000;

/**
 * Holds rows in place while the mouse moves over them, so that a click lands on the ticket aimed at.
 * One that leaves the list meanwhile keeps its place, among the `departed`.
 */
export function useStableOrder(tickets: Ticket[] | undefined) {
  const [held, setHeld] = useState<Ticket[]>();
  const restTimer = useRef<number>(undefined);

  const { ordered, departed } = useMemo(() => {
    if (!held || !tickets) return { ordered: tickets };
    const current = new Map(tickets.map((ticket) => [ticket.id, ticket]));
    const inPlace = new Map([...held, ...tickets].map((ticket) => [ticket.id, ticket]));
    return { ordered: [...inPlace.values()], departed: new Set(held.filter(({ id }) => !current.has(id))) };
  }, [tickets, held]);

  const release = () => setHeld(undefined);
  function onPointerMove({ pointerType }: PointerEvent) {
    if (pointerType !== 'mouse') return;
    if (!held) setHeld(tickets);
    clearTimeout(restTimer.current);
    restTimer.current = setTimeout(release, REST_MS);
  }

  return { ordered, departed, pointerHandlers: { onPointerMove, onPointerLeave: release } };
}
