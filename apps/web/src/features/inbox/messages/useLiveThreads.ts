import { useEffect } from 'react';
import { refetch, useLiveEvent, useUser } from '../../../client/index.ts';
import { restoreOutbox } from './outbox/outbox.ts';
import { cacheMessage, followTimeline, threadsKey, uncacheMessage } from './threadCache.ts';

/** Keeps cached threads current on every screen, so that one reopens at what is really unread. */
export function useLiveThreads(): void {
  const { id } = useUser();
  useEffect(() => void restoreOutbox(id), [id]);
  useLiveEvent('appMessage', ({ action, message }) =>
    (action === 'delete' ? uncacheMessage : cacheMessage)(message),
  );
  useLiveEvent('timeline', followTimeline);
  useLiveEvent('ticket', (event) => {
    if (event.action === 'delete' && event.reason === 'merged') void refetch(threadsKey);
  });
}
