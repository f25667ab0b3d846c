import { QueryClient, type Query, type QueryKey } from '@tanstack/react-query';
import { ApiError } from './ApiError.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    // The socket says when to fetch again. Offline, a call fails in words instead of waiting unseen.
    queries: {
      networkMode: 'always',
      refetchOnWindowFocus: false,
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.isTemporary,
    },
    mutations: { networkMode: 'always' },
  },
});

const cache = queryClient.getQueryCache();

/** The answer to a fetch may be older than the events that arrived while it was on its way. */
const toReplay = new WeakMap<object, (() => void)[]>();

cache.subscribe((event) => {
  if (event.type !== 'updated') return;
  const { action } = event;
  const query = event.query as Query;
  const answered = action.type === 'success' && !action.manual;
  if (!answered && action.type !== 'fetch') return;
  const patches = toReplay.get(query) ?? [];
  toReplay.delete(query);
  if (answered) for (const patch of patches) patch();
});

/** Applies a live event to every cached query under a key. The patch must be safe to apply twice. */
export function patchQueries<Data>(queryKey: QueryKey, patch: (data: Data, key: QueryKey) => Data): void {
  for (const query of cache.findAll({ queryKey })) {
    const apply = () => {
      if (query.state.data === undefined) return;
      const data = patch(query.state.data as Data, query.queryKey);
      // Not setQueryData, which would also clear an error or a due refetch.
      if (data !== query.state.data) query.setState({ data });
    };
    if (query.state.fetchStatus !== 'idle') toReplay.set(query, [...(toReplay.get(query) ?? []), apply]);
    apply();
  }
}

/** Fetches again what is on screen under a key, or all of it. A fetch already on its way is not trusted. */
export async function refetch(queryKey?: QueryKey): Promise<void> {
  for (const query of cache.findAll({ queryKey })) toReplay.delete(query);
  await queryClient.cancelQueries({ queryKey, predicate: (query) => query.state.data === undefined });
  await queryClient.invalidateQueries({ queryKey });
}

const cooling = new Map<string, { isDue: boolean }>();

/** At once, and then no sooner than after a pause however often it is asked for. */
export function refetchSoon(queryKey: QueryKey, pause = 1000): void {
  const name = JSON.stringify(queryKey);
  const waiting = cooling.get(name);
  if (waiting) return void (waiting.isDue = true);
  const state = { isDue: false };
  cooling.set(name, state);
  const afterPause = () => cooling.delete(name) && state.isDue && refetchSoon(queryKey, pause);
  void refetch(queryKey).then(() => setTimeout(afterPause, pause));
}
