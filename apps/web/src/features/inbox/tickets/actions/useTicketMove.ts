import { api, type Ticket, type TicketChanges } from '@balcao/contracts';
import { useMutation } from '@tanstack/react-query';
import { ApiError, call, navigate, queryClient, useUser } from '../../../../client/index.ts';
import { cacheTicket } from '../cache/ticketCache.ts';
import { choose } from '../list/listChoices.ts';
import { useTicketErrorText } from './useTicketErrorText.ts';

const NOT_YET_KNOWN = 0;

/** The key of a mutation that may take these tickets out of the user's sight. */
export const moving = (ids: number[]) => ['moving', ...ids];

export const isBeingMoved = (id: number): boolean =>
  queryClient.isMutating({
    mutationKey: moving([]),
    predicate: ({ options }) => Boolean(options.mutationKey?.includes(id)),
  }) > 0;

/** Runs a call that moves a ticket. Taking one opens it, and letting it go leads back to the list. */
export function useTicketMove(id = NOT_YET_KNOWN) {
  const me = useUser();
  const explain = useTicketErrorText();

  function enter(uuid?: string): void {
    // Back should lead neither to the same ticket nor to the dialog that started it.
    const replace = location.pathname === `/tickets/${uuid}` || location.search.startsWith('?new');
    choose({ tab: 'open' });
    navigate(`/tickets/${uuid}`, { replace });
  }

  async function run(step: () => Promise<Ticket>, stay = false) {
    try {
      const moved = await step();
      cacheTicket(moved);
      if (moved.status === 'open' && moved.userId === me.id && !moved.isSnoozed) enter(moved.uuid);
      else if (!stay && location.pathname.endsWith(moved.uuid)) navigate('/tickets');
      return moved;
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'ERR_OTHER_OPEN_TICKET') throw error;
      if (error.body.userId !== me.id) throw new Error(explain(error), { cause: error });
      return enter(error.body.ticketUuid);
    }
  }

  const { mutateAsync, isPending } = useMutation({
    mutationKey: moving([id]),
    mutationFn: (task: () => ReturnType<typeof run>) => task(),
  });
  /** Gives the ticket as it now is, or nothing when the user turned out to hold another of the same contact. */
  const move = (step: () => Promise<Ticket>, { stay = false } = {}) => mutateAsync(() => run(step, stay));

  return {
    busy: isPending,
    move,
    change: (body: TicketChanges) => move(() => call(api.tickets.update, { params: { id }, body })),
  };
}
