import type { Announcement } from '@balcao/contracts';
import { Box } from '@mui/material';
import { Megaphone } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { ActionIcon, BarPopover, color, Dot, touch, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { useAnnouncements } from './useAnnouncements.ts';

const AnnouncementList = lazy(() => import('./AnnouncementList.tsx'));
const AnnouncementViewer = lazy(() => import('./AnnouncementViewer.tsx'));

const corner = { position: 'absolute', top: 3, right: 3, display: 'flex', [touch]: { top: 8, right: 8 } };

export function AnnouncementsButton() {
  const t = useTexts(texts);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [viewed, setViewed] = useState<Announcement>();
  const announcements = useAnnouncements();

  function showAt(button: HTMLElement | null) {
    announcements.markSeen();
    setAnchor(button);
  }

  return (
    <Box sx={{ position: 'relative' }}>
      <ActionIcon
        label={t(announcements.hasUnseen ? 'titleWithNews' : 'title')}
        icon={Megaphone}
        aria-haspopup="dialog"
        onClick={(event) => showAt(event.currentTarget)}
      />
      {announcements.hasUnseen && (
        <Box sx={{ ...corner, pointerEvents: 'none' }}>
          <Dot color={color('primary.main')} />
        </Box>
      )}
      <BarPopover label={t('title')} anchor={anchor} width={360} onClose={() => showAt(null)}>
        <Suspense fallback={<Box sx={{ height: 200 }} />}>
          <AnnouncementList query={announcements.query} onOpen={setViewed} />
        </Suspense>
      </BarPopover>
      <Suspense>
        {viewed && <AnnouncementViewer announcement={viewed} onClose={() => setViewed(undefined)} />}
      </Suspense>
    </Box>
  );
}
