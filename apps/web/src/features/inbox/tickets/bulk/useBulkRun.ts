import type { Ticket } from '@balcao/contracts';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useTicketErrorText } from '../actions/useTicketErrorText.ts';
import { moving } from '../actions/useTicketMove.ts';
import { cacheTicket } from '../cache/ticketCache.ts';
import { selection } from './selection.ts';

const AT_ONCE = 4;

export type Step = (ticket: Ticket) => Promise<Ticket>;

export interface Outcome {
  ticket: Ticket;
  refusal?: string;
}

/** Takes one step for each ticket, a few at a time. Those that it did not get done stay selected. */
export function useBulkRun(tickets: Ticket[]) {
  const explain = useTicketErrorText();
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const due = useRef<Ticket[]>([]);
  const stop = () => void (due.current = []);
  useEffect(() => stop, []);

  const { mutateAsync, status } = useMutation({
    mutationKey: moving(tickets.map(({ id }) => id)),
    async mutationFn(step: Step) {
      const left = new Set(tickets.map(({ id }) => id));
      due.current = [...tickets];
      async function work() {
        for (let ticket; (ticket = due.current.shift());) {
          const outcome: Outcome = { ticket };
          try {
            cacheTicket(await step(ticket));
            left.delete(ticket.id);
          } catch (error) {
            outcome.refusal = explain(error as Error);
          }
          setOutcomes((earlier) => [...earlier, outcome]);
        }
      }
      await Promise.all(Array.from({ length: AT_ONCE }, work));
      selection.set(left.size > 0 ? left : undefined);
      return left.size === 0;
    },
  });

  return { run: mutateAsync, stop, outcomes, started: status !== 'idle', running: status === 'pending' };
}
