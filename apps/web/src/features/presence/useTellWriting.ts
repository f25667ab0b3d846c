import { PRESENCE_SECONDS } from '@balcao/contracts';
import { useCallback, useEffect, useRef } from 'react';
import { isWriting, tell, toldWithin } from './sightings.ts';

const PAUSE_MS = 5000;

/** Call the result on every key or second of recording, and with `null` at the end. It tells only as needed. */
export function useTellWriting(ticketId: number) {
  const pause = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);

  return useCallback(
    (activity: 'typing' | 'recording' | null) => {
      function stop() {
        if (isWriting(toldWithin(ticketId, Infinity))) tell(ticketId, 'viewing');
      }
      clearTimeout(pause.current);
      if (!activity) return stop();
      if (toldWithin(ticketId, PRESENCE_SECONDS[activity] / 2) !== activity) tell(ticketId, activity);
      pause.current = setTimeout(stop, PAUSE_MS);
    },
    [ticketId],
  );
}
