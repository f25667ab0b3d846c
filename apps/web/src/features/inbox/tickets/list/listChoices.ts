import { can, type Filter, type SignedInUser, type TicketQuery } from '@balcao/contracts';
import { useMemo } from 'react';
import { createStore, onSessionEnd, useStore } from '../../../../client/index.ts';
import type { ListView } from '../cache/listRules.ts';

export const listTabs = ['open', 'pending', 'snoozed', 'closed', 'search'] as const;
export type ListTab = (typeof listTabs)[number];

export interface Choices {
  tab: ListTab;
  showAll: boolean;
  filter?: Filter;
  sort: TicketQuery['sort'];
  search: string;
  /** The saved view that the filter and the order came from. */
  viewId?: number;
}

export const unfiltered = { filter: undefined, viewId: undefined };

/** What the user has set above the list. It outlasts a visit to another screen. */
const chosen = createStore<Partial<Choices>>({});
onSessionEnd(() => chosen.set({}));

export const choose = (changes: Partial<Choices>): void => chosen.set({ ...chosen.get(), ...changes });

export function useChoices(user: SignedInUser): Choices {
  const own = useStore(chosen);
  const showAll = can(user, 'tickets.readAll');
  return useMemo(() => ({ tab: 'open', sort: 'recent', search: '', showAll, ...own }), [showAll, own]);
}

export function viewOf({ tab, search, showAll, filter, sort }: Choices, viewerId: number): ListView {
  const common = { showAll, filter, sort, viewerId };
  if (tab === 'search') return { ...common, showAll: true, searchParam: search || undefined };
  if (tab === 'snoozed') return { ...common, snoozed: true };
  // Nobody waits in a resolved ticket.
  return { ...common, status: tab, snoozed: false, ...(tab === 'closed' && { sort: 'recent' }) };
}
