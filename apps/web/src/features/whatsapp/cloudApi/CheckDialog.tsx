import { api } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { useLanguage } from '../../../client/index.ts';
import { color, DotLabel, Modal, sharedTexts, useTexts } from '../../../ui/index.ts';
import { ConnectionState } from '../../channels/sessions/index.ts';
import type { ConnectionDialogProps } from '../../channels/slots/index.ts';
import { WebhookAddress } from '../../meta/webhooks/index.ts';
import { texts } from './texts.ts';

/** Follows both halves of the set-up: whether we reach Meta, and whether Meta reaches us. */
export default function CheckDialog({ connection, onClose }: ConnectionDialogProps) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const { name, status, dailyLimit, hasHeardMeta } = connection;
  return (
    <Modal title={t('checkTitle', { name })} onClose={onClose} width={520}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        <Stack role="status" sx={{ gap: 1 }}>
          <Typography variant="subtitle2" component="h3">
            {t('credentials')}
          </Typography>
          <ConnectionState connection={connection} />
          {status === 'CONNECTED' && dailyLimit && (
            <Typography variant="caption" color="textSecondary">
              {t('dailyLimit', { limit: dailyLimit.toLocaleString(language) })}
            </Typography>
          )}
        </Stack>
        <Stack role="status" sx={{ gap: 1 }}>
          <Typography variant="subtitle2" component="h3">
            {t('webhook')}
          </Typography>
          {hasHeardMeta ? <DotLabel color={color('success.main')} name={t('heard')} /> : t('unheard')}
        </Stack>
        {!hasHeardMeta && <WebhookAddress endpoint={api.cloudApi.setup} hint={t('webhookHint')} />}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{shared('close')}</Button>
      </DialogActions>
    </Modal>
  );
}
