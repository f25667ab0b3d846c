import { refetch, useLiveEvent } from '../../client/index.ts';
import { dropMessage, followTimeline, keepMessage, threadsKey } from './threadCache.ts';

/** Keeps cached threads current on every screen, so that one reopens at what is really unread. */
export function useLiveThreads(): void {
  useLiveEvent('appMessage', ({ action, message }) =>
    (action === 'delete' ? dropMessage : keepMessage)(message),
  );
  useLiveEvent('timeline', followTimeline);
  useLiveEvent('ticket', (event) => {
    if (event.action === 'delete' && event.reason === 'merged') void refetch(threadsKey);
  });
}
