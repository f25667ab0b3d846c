import { api, type ThreadChanges } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Skeleton, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { z } from 'zod';
import { call } from '../../../../client/index.ts';
import { FormDialog, Modal, RetryNotice, sharedTexts, toastError, useTexts } from '../../../../ui/index.ts';
import { ChannelIcon } from '../../../channels/slots/index.ts';
import { addressesIn, ThreadFields, useThreadShape } from '../../messages/index.ts';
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
  const start = (id: number, thread?: ThreadChanges) =>
    move(() => call(api.tickets.create, { body: { contactId, queueId, whatsappId: id, ...thread } }));
  const { mutate, isPending } = useMutation({
    mutationFn: (id: number) => start(id),
    onSuccess: onClose,
    onError: toastError,
  });
  const threadShape = useThreadShape();
  const [withThreads, setWithThreads] = useState<{ id: number; name: string }>();
  if (withThreads)
    return (
      <FormDialog
        title={withThreads.name}
        submitLabel={t('start')}
        schema={z.object(threadShape)}
        initial={{ subject: '', cc: '' }}
        onSubmit={({ subject, cc }) => start(withThreads.id, { subject, cc: addressesIn(cc) })}
        onClose={onClose}
      >
        <ThreadFields autoFocus="subject" />
      </FormDialog>
    );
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
          others.map(({ id, name, channel, status, abilities }) => (
            <Button
              key={id}
              disabled={isPending}
              startIcon={<ChannelIcon channel={channel} size={16} />}
              onClick={() => (abilities.threads ? setWithThreads({ id, name }) : mutate(id))}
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
