import type { SignedInUser, TicketQuery } from '@balcao/contracts';
import { useMemo } from 'react';
import { createStore, onSessionEnd, useStore } from '../../../../client/index.ts';
import type { ListView } from '../cache/listRules.ts';

export const listTabs = ['open', 'pending', 'snoozed', 'closed', 'search'] as const;
export type ListTab = (typeof listTabs)[number];

export interface Choices {
  tab: ListTab;
  showAll: boolean;
  queueIds: number[];
  tags: number[];
  users: number[];
  sort: TicketQuery['sort'];
  search: string;
}

export const unfiltered = { queueIds: [], tags: [], users: [] };

const defaults = { ...unfiltered, tab: 'open', sort: 'recent', search: '' } satisfies Partial<Choices>;

/** What the user has set above the list. It outlasts a visit to another screen. */
const chosen = createStore<Partial<Choices>>({});
onSessionEnd(() => chosen.set({}));

export const choose = (changes: Partial<Choices>): void => chosen.set({ ...chosen.get(), ...changes });

export function useChoices({ profile }: SignedInUser): Choices {
  const own = useStore(chosen);
  return useMemo(() => ({ ...defaults, showAll: profile === 'admin', ...own }), [profile, own]);
}

export function viewOf({ tab, search, ...filter }: Choices, viewerId: number): ListView {
  if (tab === 'search') return { ...filter, viewerId, showAll: true, searchParam: search || undefined };
  if (tab === 'snoozed') return { ...filter, viewerId, snoozed: true };
  // Nobody waits in a resolved ticket.
  return {
    ...filter,
    viewerId,
    status: tab,
    snoozed: false,
    ...(tab === 'closed' && { sort: 'recent' }),
  };
}
