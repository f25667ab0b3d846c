import { useCallback, useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { toast, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import type { useThread } from './useThread.ts';

/** A new object for each request, so that the same message can be asked for twice. */
export interface Jump {
  messageId: number;
}

/** Follows a quote, or `?message=` in the ticket's address, loading history until the message is there. */
export function useJump(uuid: string, { query, rows }: ReturnType<typeof useThread>) {
  const t = useTexts(texts);
  const [wanted, setWanted] = useState<Jump>();
  const jumpTo = useCallback((messageId: number) => setWanted({ messageId }), []);

  const { key, pathname, search } = useLocation();
  const [followedKey, setFollowedKey] = useState<string>();
  const [matches, setMatches] = useState<number[]>();
  if (key !== followedKey) {
    setFollowedKey(key);
    const asked = new URLSearchParams(pathname.endsWith(uuid) ? search : '');
    const linked = Number(asked.get('message'));
    const earlier = asked.get('earlier')?.split('-').map(Number);
    if (linked) jumpTo(linked);
    setMatches(earlier && [linked, ...earlier]);
  }

  const isLoaded = wanted && rows?.some(({ message }) => message?.id === wanted.messageId);
  const seeking = Boolean(wanted && !isLoaded && !query.error);
  const mustLookFurther = seeking && rows && !query.isFetching;
  const { hasNextPage, fetchNextPage } = query;
  useEffect(() => {
    if (mustLookFurther) void fetchNextPage({ cancelRefetch: false });
  }, [mustLookFurther, rows, fetchNextPage]);

  const [missed, setMissed] = useState<Jump>();
  if (mustLookFurther && !hasNextPage) {
    setMissed(wanted);
    setWanted(undefined);
  }
  useEffect(() => missed && toast(t('notInThread'), 'error'), [missed, t]);

  return { jump: isLoaded ? wanted : undefined, seeking, jumpTo, matches };
}
