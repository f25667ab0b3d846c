import { Box } from '@mui/material';
import { TriangleAlert } from 'lucide-react';
import { lazy } from 'react';
import { useLiveEvent } from '../../../client/index.ts';
import { CountingButton, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { refetchAlerts, useAdminAlerts } from './useAdminAlerts.ts';

const AlertList = lazy(() => import('./AlertList.tsx'));

/** In the top bar only while something needs an admin. */
export function AlertsButton() {
  const t = useTexts(texts);
  const count = useAdminAlerts().length;
  useLiveEvent('alert', () => void refetchAlerts());
  if (count === 0) return null;
  return (
    <Box sx={{ '& svg': { color: 'warning.main' } }}>
      <CountingButton
        title={t('title')}
        label={t('titleWithCount', { count })}
        icon={TriangleAlert}
        count={count}
        content={AlertList}
      />
    </Box>
  );
}
