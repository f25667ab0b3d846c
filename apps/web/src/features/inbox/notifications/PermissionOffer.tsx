import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { hairline, useTexts } from '../../../ui/index.ts';
import { askForPushPermission, desktopPermission } from './desktop.ts';
import { texts } from './texts.ts';

/** Browsers ask for the permission only after a click. */
export function PermissionOffer() {
  const t = useTexts(texts);
  const [permission, setPermission] = useState(desktopPermission);
  if (!permission || permission === 'granted') return null;
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 3, px: 4, py: 3, borderTop: hairline }}>
      <Typography variant="caption" color="textSecondary" sx={{ flex: 1 }}>
        {t(permission === 'denied' ? 'blocked' : 'offer')}
      </Typography>
      {permission === 'default' && (
        <Button
          onClick={() => void Notification.requestPermission().then(setPermission).then(askForPushPermission)}
        >
          {t('enable')}
        </Button>
      )}
    </Stack>
  );
}
