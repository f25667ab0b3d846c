import { api } from '@balcao/contracts';
import { Button, DialogActions, DialogContent } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';
import { CodeBlock, Field, Modal, sharedTexts, toastError, useTexts } from '../../../ui/index.ts';
import { ConnectionState, EditButton } from '../../channels/sessions/index.ts';
import type { ConnectionDialogProps } from '../../channels/slots/index.ts';
import { texts } from './texts.ts';

export default function BotDialog({ connection, onClose, onEdit }: ConnectionDialogProps) {
  const t = useTexts({ ...sharedTexts, ...texts });
  const { id, name, status, downReason, accountName } = connection;
  const takeOver = useMutation({
    mutationFn: () =>
      call(api.connections.update, { params: { id }, body: { telegram: { takesOver: true } } }),
    onError: toastError,
  });
  return (
    <Modal title={name} onClose={onClose}>
      <DialogContent role="status" sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        <ConnectionState connection={connection} />
        {status === 'CONNECTED' && accountName && (
          <Field id="botLink" label={t('link')} hint={t('linkHint')} group>
            <CodeBlock name={t('link')}>{`https://t.me/${accountName.slice(1)}`}</CodeBlock>
          </Field>
        )}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('close')}</Button>
        <EditButton connection={connection} onEdit={onEdit} />
        {downReason === 'refused' && (
          <Button variant="contained" loading={takeOver.isPending} onClick={() => takeOver.mutate()}>
            {t('takeOver')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}
