import type { Connection } from '@balcao/contracts';
import { QRCodeSVG } from 'qrcode.react';
import { hairline, useTexts } from '../../../ui/index.ts';
import { WithoutCode } from './Frame.tsx';
import { texts } from './texts.ts';

const SIZE = 256;

export function QrCode({ connection }: { connection: Connection }) {
  const t = useTexts(texts);
  if (!connection.qrcode) return <WithoutCode connection={connection} height={SIZE} />;
  return (
    <QRCodeSVG
      value={connection.qrcode}
      size={SIZE}
      marginSize={4}
      aria-label={t('qrCode')}
      style={{ justifySelf: 'center', border: hairline, borderRadius: 10 }}
    />
  );
}
