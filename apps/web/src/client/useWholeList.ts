import type { Topic } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { refetch } from './cache.ts';
import { useLiveEvent } from './liveEvents.ts';

/** A short list that many screens choose from. Each event of its topic fetches it again. */
export function useWholeList<Row>(topic: Topic, queryFn: () => Promise<Row[]>) {
  const queryKey = ['directory', topic];
  useLiveEvent(topic, () => void refetch(queryKey));
  return useQuery({ queryKey, queryFn });
}
