import type { ListedTicket } from '@balcao/contracts';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useRef } from 'react';
import type { VirtuosoHandle } from 'react-virtuoso';
import { navigate } from '../../../../client/index.ts';
import { useActions, useTexts } from '../../../../ui/index.ts';
import type { ListView } from '../cache/listRules.ts';
import { addressOf } from '../row/addressOf.ts';
import { texts } from '../texts.ts';

/** Steps through the list by keyboard: it opens a ticket, or stops at a waiting one's Accept button. */
export function useKeyboardNavigation(tickets: ListedTicket[] = [], view: ListView) {
  const t = useTexts(texts);
  const list = useRef<VirtuosoHandle>(null);

  function step(by: number) {
    const here = document.activeElement?.getAttribute('data-accept') ?? location.pathname.split('/')[2];
    const from = tickets.findIndex(({ uuid }) => uuid === here);
    const index = from < 0 ? 0 : from + by;
    const ticket = tickets[index];
    if (!ticket) return;
    const address = addressOf(ticket, view);
    const focusAccept = () => document.querySelector<HTMLElement>(`[data-accept="${ticket.uuid}"]`)?.focus();
    list.current?.scrollIntoView({ index, done: focusAccept });
    if (address) navigate(address);
    else focusAccept();
  }

  useActions([
    { id: 'nextTicket', label: t('nextTicket'), icon: ArrowDown, group: 'inbox', run: () => step(1) },
    { id: 'previousTicket', label: t('previousTicket'), icon: ArrowUp, group: 'inbox', run: () => step(-1) },
  ]);
  return list;
}
