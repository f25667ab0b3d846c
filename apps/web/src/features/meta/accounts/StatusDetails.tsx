import type { Connection } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useTexts } from '../../../ui/index.ts';
import { checkTexts } from './checkTexts.ts';
import { settingsOf } from './settingsOf.ts';

/** Connected says only that we reach Meta, and nothing arrives until it reaches us. */
export default function StatusDetails({ connection }: { connection: Connection }) {
  const t = useTexts(checkTexts);
  if (connection.status !== 'CONNECTED' || settingsOf(connection).settings?.lastWebhookAt !== null)
    return null;
  return (
    <Typography variant="caption" component="div" color="warning">
      {t('unheard')}
    </Typography>
  );
}
