import { api, signsInWithOAuth } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';
import { Modal, Notice, sharedTexts, useTexts } from '../../../ui/index.ts';
import { ConnectionState, EditButton } from '../../channels/sessions/index.ts';
import type { ConnectionDialogProps } from '../../channels/slots/index.ts';
import { texts } from './texts.ts';

export default function MailboxDialog({ connection, onClose, onEdit }: ConnectionDialogProps) {
  const t = useTexts({ ...sharedTexts, ...texts });
  const { id, name, status, downReason, accountName, email } = connection;
  const signIn = useMutation({
    mutationFn: () => call(api.mailboxes.startSignIn, { params: { id } }),
    onSuccess: ({ url }) => location.assign(url),
  });
  const needsSignIn = downReason === 'signInNeeded';
  return (
    <Modal title={name} onClose={onClose} width={460}>
      <DialogContent role="status" sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 3 }}>
        {needsSignIn ? (
          <Typography>{t('signInHint', { address: accountName ?? '' })}</Typography>
        ) : (
          <ConnectionState connection={connection} />
        )}
        {status === 'CONNECTED' && (
          <Typography color="textSecondary">{t('works', { address: accountName ?? '' })}</Typography>
        )}
        {signIn.error && <Notice tone="error">{signIn.error.message}</Notice>}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('close')}</Button>
        <EditButton connection={connection} onEdit={onEdit} />
        {downReason && email && signsInWithOAuth(email) && (
          <Button
            variant="contained"
            loading={signIn.isPending || signIn.isSuccess}
            onClick={() => signIn.mutate()}
          >
            {t(email.provider === 'google' ? 'withGoogle' : 'withMicrosoft')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}
