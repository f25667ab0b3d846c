import { Bell } from 'lucide-react';
import { lazy, useEffect } from 'react';
import { CountingButton, titleCount, useTexts } from '../../../ui/index.ts';
import { useTicketCounts } from '../tickets/index.ts';
import { texts } from './texts.ts';
import { useNotifications } from './useNotifications.ts';

const UnreadTickets = lazy(() => import('./UnreadTickets.tsx'));

/** Counts the user's notifications, and the unread tickets that are their own or waiting, here and in the tab's title. */
export function NotificationsButton() {
  const t = useTexts(texts);
  const counts = useTicketCounts({ withUnreadMessages: true });
  const count = (counts ? counts.open + counts.pending : 0) + (useNotifications().data?.unread ?? 0);
  useEffect(() => {
    titleCount.set(count);
    return () => titleCount.set(0);
  }, [count]);

  return (
    <CountingButton
      title={t('title')}
      label={t(count > 0 ? 'titleWithCount' : 'title', { count })}
      icon={Bell}
      count={count}
      content={UnreadTickets}
    />
  );
}
