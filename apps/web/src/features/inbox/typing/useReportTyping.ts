import { PRESENCE_SECONDS } from '@balcao/contracts';
import { useCallback, useEffect, useRef } from 'react';
import { activityReportedWithin, isWriting, reportActivity } from './presences.ts';

const PAUSE_MS = 5000;

/** Call the result on every key or second of recording, and with `null` at the end. It tells only as needed. */
export function useReportTyping(ticketId: number) {
  const pause = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);

  return useCallback(
    (activity: 'typing' | 'recording' | null) => {
      function stop() {
        if (isWriting(activityReportedWithin(ticketId, Infinity))) reportActivity(ticketId, 'viewing');
      }
      clearTimeout(pause.current);
      if (!activity) return stop();
      if (activityReportedWithin(ticketId, PRESENCE_SECONDS[activity] / 2) !== activity)
        reportActivity(ticketId, activity);
      pause.current = setTimeout(stop, PAUSE_MS);
    },
    [ticketId],
  );
}
