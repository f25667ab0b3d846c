import { api } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Skeleton, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call } from '../../../../client/index.ts';
import { Modal, RetryNotice, sharedTexts, toastError, useTexts } from '../../../../ui/index.ts';
import { ChannelIcon } from '../../../channels/slots/index.ts';
import { useTicketMove } from '../actions/useTicketMove.ts';
import { useConnectionsTo } from '../useConnectionsTo.ts';
import type { DialogProps } from './openDialog.ts';
import { texts } from './texts.ts';

/** Starts a ticket with the same customer, in the same queue, on another connection. */
export default function OtherChannelDialog({
  ticket: { contactId, queueId, whatsappId },
  onClose,
}: DialogProps) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { query, rows = [], isKnown } = useConnectionsTo(contactId);
  const others = rows.filter(({ id }) => id !== whatsappId);
  const { move } = useTicketMove();
  const { mutate, isPending } = useMutation({
    mutationFn: (id: number) =>
      move(() => call(api.tickets.create, { body: { contactId, queueId, whatsappId: id } })),
    onSuccess: onClose,
    onError: toastError,
  });
  return (
    <Modal title={t('otherChannel')} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
        {!isKnown && <Skeleton height={64} />}
        {isKnown && (
          <Typography color="textSecondary">
            {t(others.length > 0 ? 'otherChannelHint' : 'noOtherChannel')}
          </Typography>
        )}
        {isKnown &&
          others.map(({ id, name, channel, status }) => (
            <Button
              key={id}
              disabled={isPending}
              startIcon={<ChannelIcon channel={channel} size={16} />}
              onClick={() => mutate(id)}
              sx={{ justifyContent: 'start' }}
            >
              {status === 'CONNECTED' ? name : t('down', { name })}
            </Button>
          ))}
        <RetryNotice query={query} />
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{shared('cancel')}</Button>
      </DialogActions>
    </Modal>
  );
}
