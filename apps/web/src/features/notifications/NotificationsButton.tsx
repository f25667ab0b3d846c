import { Box } from '@mui/material';
import { Bell } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { ActionIcon, CountBadge, titleCount, touch, useTexts } from '../../ui/index.ts';
import { useTicketCounts } from '../tickets/index.ts';
import { BarPopover } from './BarPopover.tsx';
import { texts } from './texts.ts';

const UnreadTickets = lazy(() => import('./UnreadTickets.tsx'));

const corner = { position: 'absolute', top: -3, left: 15, display: 'flex', [touch]: { top: 3, left: 21 } };

/** Counts the unread tickets that are the user's own or waiting, here and in the tab's title. */
export function NotificationsButton() {
  const t = useTexts(texts);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const counts = useTicketCounts({ withUnreadMessages: true });
  const count = counts ? counts.open + counts.pending : 0;
  useEffect(() => {
    titleCount.set(count);
    return () => titleCount.set(0);
  }, [count]);

  return (
    <Box sx={{ position: 'relative' }}>
      <ActionIcon
        label={t(count > 0 ? 'titleWithCount' : 'title', { count })}
        icon={Bell}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      {count > 0 && (
        <Box aria-hidden sx={{ ...corner, scale: '0.85', transformOrigin: 'left', pointerEvents: 'none' }}>
          <CountBadge count={count} most={99} strong />
        </Box>
      )}
      <BarPopover label={t('title')} anchor={anchor} width={360} onClose={() => setAnchor(null)}>
        <Suspense fallback={<Box sx={{ height: 200 }} />}>
          <UnreadTickets onOpen={() => setAnchor(null)} />
        </Suspense>
      </BarPopover>
    </Box>
  );
}
