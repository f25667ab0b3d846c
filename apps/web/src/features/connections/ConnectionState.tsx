import type { Connection, ConnectionStatus } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { color, DotLabel, useTexts } from '../../ui/index.ts';
import { stateTexts } from './texts.ts';

const tones: Record<ConnectionStatus, string> = {
  OPENING: 'warning',
  qrcode: 'warning',
  PAIRING: 'warning',
  CONNECTED: 'success',
  TIMEOUT: 'warning',
  DISCONNECTED: 'error',
};

export function ConnectionState({ connection: { status, downReason } }: { connection: Connection }) {
  const t = useTexts(stateTexts);
  return (
    <div>
      <DotLabel color={color(`${tones[status]}.main`)} name={t(status)} />
      {downReason && (
        <Typography variant="caption" component="div" color="textSecondary">
          {t(downReason)}
        </Typography>
      )}
    </div>
  );
}
