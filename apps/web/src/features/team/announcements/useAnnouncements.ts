import { api } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { browserStorage, call, refetch, useLiveEvent, useUser } from '../../../client/index.ts';

const queryKey = ['announcements'];

/** The active announcements, and whether this browser has yet to show the user one of them. */
export function useAnnouncements() {
  const key = `seenAnnouncements:${useUser().id}`;
  const [seen, setSeen] = useState(() => browserStorage.get(key) ?? '');
  const query = useQuery({ queryKey, queryFn: () => call(api.announcements.listCurrent) });
  useLiveEvent('announcement', () => void refetch(queryKey));
  const ids = query.data?.map(({ id }) => String(id));

  return {
    query,
    hasUnseen: ids?.some((id) => !seen.split(',').includes(id)) ?? false,
    markSeen() {
      if (!ids) return;
      setSeen(ids.join());
      browserStorage.set(key, ids.join());
    },
  };
}
