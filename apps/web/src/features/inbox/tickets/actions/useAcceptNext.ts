import { api } from '@balcao/contracts';
import { Hand } from 'lucide-react';
import { call, useUser } from '../../../../client/index.ts';
import { toast, toastError, useTexts, type Action } from '../../../../ui/index.ts';
import type { Selection } from '../cache/listRules.ts';
import { texts } from '../texts.ts';
import { useTicketMove } from './useTicketMove.ts';

/** Accepts the waiting row that has the focus, or else the longest wait that the filter leaves. */
export function useAcceptNext({ filter }: Selection): Action {
  const t = useTexts(texts);
  const me = useUser();
  const { move, busy } = useTicketMove();

  async function accept() {
    const focused = document.activeElement?.closest('article')?.querySelector<HTMLElement>('[data-accept]');
    if (focused) return focused.click();
    const query = {
      filter,
      status: 'pending',
      sort: 'longestWait',
      pageSize: 1,
    } as const;
    const [next] = (await call(api.tickets.list, { query })).tickets;
    if (!next) return toast(t('pendingEmpty'));
    const body = { status: 'open', userId: me.id } as const;
    await move(() => call(api.tickets.update, { params: { id: next.id }, body }));
  }

  const run = () => void (busy || accept().catch(toastError));
  return { id: 'accept', label: t('acceptNext'), icon: Hand, group: 'inbox', run };
}
