import type { Connection, ConnectionStatus } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { Suspense } from 'react';
import { color, DotLabel, useDates, useTexts } from '../../../ui/index.ts';
import { screensOf } from '../slots/index.ts';
import { stateTexts } from './stateTexts.ts';

const tones: Record<ConnectionStatus, string> = {
  OPENING: 'warning',
  qrcode: 'warning',
  PAIRING: 'warning',
  CONNECTED: 'success',
  TIMEOUT: 'warning',
  DISCONNECTED: 'error',
};

export function ConnectionState({ connection }: { connection: Connection }) {
  const t = useTexts(stateTexts);
  const dates = useDates();
  const { status, downReason, suspendedUntil } = connection;
  const lacksSecrets = downReason === 'imported' && !connection.abilities.pairing;
  const Reason = screensOf(connection)?.downReason;
  return (
    <div>
      <DotLabel
        color={color(`${tones[status]}.main`)}
        name={t(suspendedUntil ? 'paused' : downReason?.endsWith('Refused') ? 'loginRefused' : status)}
      />
      {downReason && (
        <Typography variant="caption" component="div" color="textSecondary" sx={{ maxWidth: 360 }}>
          {Reason && downReason !== 'signedOut' ? (
            <Suspense>
              <Reason connection={connection} />
            </Suspense>
          ) : (
            t(lacksSecrets ? 'importedWithoutSecrets' : downReason, {
              until: suspendedUntil ? dates.dateTime(suspendedUntil) : '',
            })
          )}
        </Typography>
      )}
    </div>
  );
}
