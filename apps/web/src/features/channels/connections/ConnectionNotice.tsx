import { describeClientError } from '@balcao/contracts';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useLanguage } from '../../../client/index.ts';
import { Notice, useTexts } from '../../../ui/index.ts';
import { useConnection } from './useConnection.ts';
import { warningTexts } from './warningTexts.ts';

/** Says so when messages cannot leave through a connection. */
export function ConnectionNotice({ connectionId }: { connectionId: number | null }) {
  const t = useTexts(warningTexts);
  const language = useLanguage();
  const connection = useConnection(connectionId);
  if (connectionId === null)
    return <Notice tone="warning">{describeClientError('ERR_WAPP_DELETED', language)}</Notice>;
  if (!connection || connection.status === 'CONNECTED') return null;
  const manage = connection.qrcode !== undefined && (
    <Button size="small" component={Link} to="/connections">
      {t('see')}
    </Button>
  );
  return (
    <Notice tone="warning" action={manage}>
      {t('down', { name: connection.name })}
    </Notice>
  );
}
