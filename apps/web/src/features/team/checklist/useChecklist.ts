import { api, can, type Checklist } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { call, onLiveEvent, refetch, useUser } from '../../../client/index.ts';

const TOPICS = ['checklist', 'queue', 'whatsapp', 'whatsappSession', 'user', 'ticket'] as const;

export const refetchChecklist = (): Promise<void> => refetch(['checklist']);

/** The company's first steps, for an admin and for as long as they are not over. */
export function useChecklist(): Checklist | undefined {
  const isAdmin = can(useUser(), 'settings.manage');
  const { data } = useQuery({
    queryKey: ['checklist'],
    queryFn: () => call(api.checklist.show),
    enabled: (query) => isAdmin && !query.state.data?.isOver,
  });
  const isRunning = isAdmin && !data?.isOver;

  useEffect(() => {
    const stops = isRunning ? TOPICS.map((topic) => onLiveEvent(topic, () => void refetchChecklist())) : [];
    return () => stops.forEach((stop) => stop());
  }, [isRunning]);

  return isRunning ? data : undefined;
}
