import { PRESENCE_SECONDS } from '@balcao/contracts';
import { useEffect } from 'react';
import { useLiveEvent } from '../../../client/index.ts';
import {
  activityReportedWithin,
  forgetPresences,
  isWriting,
  recordPresence,
  reportActivity,
} from './presences.ts';

/** Tells colleagues that the user is looking at a ticket, and hears who else is. */
export function usePresence(ticketId: number): void {
  useLiveEvent('presence', (presence) => {
    if (presence.ticketId === ticketId) recordPresence(presence);
  });
  // WhatsApp does not always say that the typing which led to a message has ended.
  useLiveEvent('appMessage', ({ action, message }) => {
    if (action === 'create' && message.ticketId === ticketId && !message.fromMe)
      recordPresence({ ticketId, user: null, activity: 'gone' });
  });

  useEffect(() => {
    function repeat() {
      if (!document.hidden && !isWriting(activityReportedWithin(ticketId, PRESENCE_SECONDS.typing)))
        reportActivity(ticketId, 'viewing');
    }
    const onVisibility = () => reportActivity(ticketId, document.hidden ? 'gone' : 'viewing');
    repeat();
    const timer = setInterval(repeat, (PRESENCE_SECONDS.viewing * 1000) / 2.5);
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', onVisibility);
      reportActivity(ticketId, 'gone');
      forgetPresences(ticketId);
    };
  }, [ticketId]);
}
