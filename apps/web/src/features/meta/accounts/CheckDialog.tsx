import { api } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { color, DotLabel, Modal, Notice, sharedTexts, useDates, useTexts } from '../../../ui/index.ts';
import { ConnectionState, EditButton } from '../../channels/sessions/index.ts';
import type { ConnectionDialogProps } from '../../channels/slots/index.ts';
import { WebhookAddress } from '../webhooks/index.ts';
import { checkTexts } from './checkTexts.ts';
import { hearsComments, settingsOf } from './settingsOf.ts';

const Step = ({ title, children }: { title: string; children: ReactNode }) => (
  <Stack role="status" sx={{ gap: 1 }}>
    <Typography variant="subtitle2" component="h3">
      {title}
    </Typography>
    {children}
  </Stack>
);

const Remark = ({ children }: { children: string }) => (
  <Typography variant="caption" color="textSecondary">
    {children}
  </Typography>
);

const Outcome = ({ isGood, name }: { isGood: boolean; name: string }) => (
  <DotLabel color={color(isGood ? 'success.main' : 'warning.main')} name={name} />
);

/** Follows the set-up live: whether we reach Meta, whether it is to tell us of messages, and whether it does. */
export default function CheckDialog({ connection, onClose, onEdit }: ConnectionDialogProps) {
  const t = useTexts(checkTexts);
  const shared = useTexts(sharedTexts);
  const dates = useDates();
  const [isAddressAsked, setAddressAsked] = useState(false);
  const { name, status, accountName } = connection;
  const { channel, settings } = settingsOf(connection);
  const {
    subscribedFields = [],
    lastWebhookAt,
    refusedWebhookAt,
    tokenExpiresAt,
    hasRenewalFailed,
  } = settings ?? {};
  const isUp = status === 'CONNECTED';
  const hasComments = hearsComments(connection);
  const showsAddress = !lastWebhookAt || isAddressAsked;
  const renewal = tokenExpiresAt ? t('renewed', { date: dates.date(tokenExpiresAt) }) : t('renews');

  return (
    <Modal title={t('title', { name })} onClose={onClose} width={520}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        <Step title={t('account')}>
          {isUp ? <Outcome isGood name={accountName ?? ''} /> : <ConnectionState connection={connection} />}
          {isUp && channel === 'instagram' && !hasRenewalFailed && <Remark>{renewal}</Remark>}
          {isUp && hasRenewalFailed && <Notice tone="warning">{t('notRenewed')}</Notice>}
        </Step>
        <Step title={t('subscription')}>
          {subscribedFields.length === 0 ? (
            <Remark>{t('unsubscribed')}</Remark>
          ) : (
            <>
              <Outcome isGood={hasComments} name={t(hasComments ? 'subscribed' : 'messagesOnly')} />
              {!hasComments && <Remark>{t(`${channel}Comments`)}</Remark>}
            </>
          )}
        </Step>
        <Step title={t('webhook')}>
          <Outcome
            isGood={Boolean(lastWebhookAt)}
            name={lastWebhookAt ? t('heard', { time: dates.dateTime(lastWebhookAt) }) : t('unheard')}
          />
          {refusedWebhookAt && (
            <Notice tone="warning">{t('refused', { time: dates.dateTime(refusedWebhookAt) })}</Notice>
          )}
        </Step>
        {showsAddress && (
          <WebhookAddress
            endpoint={api.meta.setup}
            hint={
              subscribedFields.length === 0
                ? t('webhookHintEarly')
                : `${t('webhookHint', { fields: subscribedFields.join(', ') })} ${t(`${channel}Try`)}`
            }
          />
        )}
      </DialogContent>
      <DialogActions>
        {!showsAddress && <Button onClick={() => setAddressAsked(true)}>{t('showAddress')}</Button>}
        <Button onClick={onClose}>{shared('close')}</Button>
        <EditButton connection={connection} onEdit={onEdit} />
      </DialogActions>
    </Modal>
  );
}
