import { Box, Stack } from '@mui/material';
import { WifiOff } from 'lucide-react';
import { useHasTooManyTabs, useOnline } from '../../client/index.ts';
import { phone, useDelayed, useTexts } from '../../ui/index.ts';
import { texts } from '../texts.ts';

/** Floats over the top bar, so that nothing moves; a phone has no room there, and gets a strip. A short drop goes unmentioned. */
export function OfflineBanner() {
  const t = useTexts(texts);
  const offline = !useOnline();
  const hasTooManyTabs = useHasTooManyTabs();
  const lasting = useDelayed(offline, offline ? 2000 : 0);
  return (
    <Box
      role="status"
      sx={{
        position: 'absolute',
        top: 10,
        left: '50%',
        translate: '-50%',
        pointerEvents: 'none',
        [phone]: { position: 'static', order: -1, translate: 'none' },
      }}
    >
      {offline && lasting && (
        <Stack
          direction="row"
          sx={{
            alignItems: 'center',
            gap: 2,
            px: 3,
            py: 1,
            borderRadius: '14px',
            whiteSpace: 'nowrap',
            fontWeight: 500,
            color: 'background.paper',
            bgcolor: 'warning.main',
            [phone]: { justifyContent: 'center', borderRadius: 0 },
          }}
        >
          <WifiOff /> {t(hasTooManyTabs ? 'tooManyTabs' : 'offline')}
        </Stack>
      )}
    </Box>
  );
}
