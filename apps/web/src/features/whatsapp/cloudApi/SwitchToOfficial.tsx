import { api, connections } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useState } from 'react';
import { call, refetchResource } from '../../../client/index.ts';
import { FormDialog, useTexts } from '../../../ui/index.ts';
import type { SessionButtonProps } from '../../channels/slots/index.ts';
import OfficialFields from './OfficialFields.tsx';
import { texts } from './texts.ts';

const BLANK = { isOfficial: true, phoneNumberId: '', businessAccountId: '', apiKey: '', appSecret: '' };

/** The way on for a number that cannot be paired. */
export default function SwitchToOfficial({ connection, onShow }: SessionButtonProps) {
  const t = useTexts(texts);
  const [isOpen, setOpen] = useState(false);
  if (connection.downReason !== 'passkey' && connection.downReason !== 'banned') return null;
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {t('useOfficial')}
      </Button>
      {isOpen && (
        <FormDialog
          title={t('useOfficial')}
          schema={connections.draft.partial()}
          initial={BLANK}
          onSubmit={async (body) => {
            await call(api.connections.update, { params: { id: connection.id }, body });
            await refetchResource(connections);
            onShow?.();
          }}
          onClose={() => setOpen(false)}
        >
          <OfficialFields />
        </FormDialog>
      )}
    </>
  );
}
