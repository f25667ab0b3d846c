import type { Ticket } from '@balcao/contracts';
import { useMemo, useRef, useState, type PointerEvent } from 'react';

const REST_MS = 1500;

/** Holds rows in place while the mouse moves over them, so that a click lands on the ticket aimed at. */
export function useSteadyOrder(tickets: Ticket[] | undefined) {
  const [held, setHeld] = useState<Map<number, number>>();
  const restTimer = useRef<number>(undefined);

  const ordered = useMemo(() => {
    if (!held) return tickets;
    const place = ({ id }: Ticket) => held.get(id) ?? held.size;
    return tickets?.toSorted((a, b) => place(a) - place(b));
  }, [tickets, held]);

  const release = () => setHeld(undefined);
  function onPointerMove({ pointerType }: PointerEvent) {
    if (pointerType !== 'mouse') return;
    if (!held) setHeld(new Map(tickets?.map(({ id }, index) => [id, index])));
    clearTimeout(restTimer.current);
    restTimer.current = setTimeout(release, REST_MS);
  }

  return { ordered, pointerHandlers: { onPointerMove, onPointerLeave: release } };
}
