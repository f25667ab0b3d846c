import { api } from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { call } from '../../../client/index.ts';
import { hairline, toastError, useDates, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { refetchAlerts, useAdminAlerts } from './useAdminAlerts.ts';

const dismiss = (id: number) =>
  void call(api.alerts.dismiss, { params: { id } }).then(refetchAlerts, toastError);

export default function AlertList({ onOpen }: { onOpen: () => void }) {
  const t = useTexts(texts);
  const dates = useDates();
  const alerts = useAdminAlerts();
  return (
    <Box sx={{ overflowY: 'auto' }}>
      <Typography variant="h2" sx={{ px: 4, py: 3 }}>
        {t('title')}
      </Typography>
      {alerts.map(({ id, title, text, link, isDismissible, raisedAt }) => (
        <Box
          key={id}
          component="article"
          sx={{ px: 4, py: 3, borderTop: hairline, overflowWrap: 'anywhere' }}
        >
          <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
          <Typography color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
            {text}
          </Typography>
          <Stack direction="row" sx={{ alignItems: 'center', gap: 2, mt: 2 }}>
            <Typography variant="caption" component="time" color="textSecondary" sx={{ flex: 1 }}>
              {dates.timeOrDate(raisedAt)}
            </Typography>
            {isDismissible && (
              <Button size="small" variant="text" onClick={() => dismiss(id)}>
                {t('dismiss')}
              </Button>
            )}
            <Button size="small" component={Link} to={link} onClick={onOpen}>
              {t('open')}
            </Button>
          </Stack>
        </Box>
      ))}
    </Box>
  );
}
