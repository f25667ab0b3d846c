import { api, can, type Connection, type ThreadChanges } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Skeleton, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { z } from 'zod';
import { call, navigate, useUser } from '../../../../client/index.ts';
import { FormDialog, Modal, Notice, RetryNotice, sharedTexts, useTexts } from '../../../../ui/index.ts';
import { ContactDialog } from '../../../contacts/records/index.ts';
import { addressesIn, ThreadFields, useThreadShape } from '../../messages/index.ts';
import { useTicketMove } from '../actions/useTicketMove.ts';
import { useConnectionsTo } from '../useConnectionsTo.ts';
import { ChannelChoice } from './ChannelChoice.tsx';
import type { DialogProps } from './openDialog.ts';
import { texts } from './texts.ts';

/** Starts a ticket with the same customer, in the same queue, on another connection, or opens the one that is there. */
export default function OtherChannelDialog({
  ticket: { contact, queueId, whatsappId },
  onClose,
}: DialogProps) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const mayEdit = can(useUser(), 'contacts.manage');
  const { query, rows, ways, refetchWays } = useConnectionsTo(contact.id);
  const others =
    rows &&
    ways?.flatMap((way) =>
      rows
        .filter(({ id }) => id === way.whatsappId && id !== whatsappId)
        .map((connection) => ({ ...way, connection })),
    );
  const { move } = useTicketMove();
  const start = (id: number, thread?: ThreadChanges) =>
    move(() =>
      call(api.tickets.create, { body: { contactId: contact.id, queueId, whatsappId: id, ...thread } }),
    );
  const { mutate, isPending, error } = useMutation({
    mutationFn: (id: number) => start(id),
    onSuccess: onClose,
  });
  const threadShape = useThreadShape();
  const [withThreads, setWithThreads] = useState<Connection>();
  const [isEditing, setEditing] = useState(false);

  function choose(connection: Connection, ticketUuid: string | null) {
    if (!ticketUuid) return connection.abilities.threads ? setWithThreads(connection) : mutate(connection.id);
    onClose();
    navigate(`/tickets/${ticketUuid}`);
  }

  if (withThreads)
    return (
      <FormDialog
        title={withThreads.name}
        submitLabel={t('start')}
        schema={z.object({ ...threadShape, subject: threadShape.subject.trim().min(1, t('needsSubject')) })}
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
        {others ? (
          <Typography color="textSecondary">
            {t(others.length > 0 ? 'otherChannelHint' : 'noOtherChannel')}
          </Typography>
        ) : (
          <Skeleton height={64} />
        )}
        {others?.map(({ connection, recipient, ticketUuid }) => (
          <ChannelChoice
            key={connection.id}
            connection={connection}
            recipient={recipient}
            hasTicket={ticketUuid !== null}
            disabled={isPending}
            onClick={() => choose(connection, ticketUuid)}
          />
        ))}
        {error && <Notice tone="error">{error.message}</Notice>}
        <RetryNotice query={query} />
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{shared('cancel')}</Button>
        {mayEdit && !contact.isGroup && (
          <Button {...(others?.length === 0 && { variant: 'contained' })} onClick={() => setEditing(true)}>
            {t('editContact')}
          </Button>
        )}
      </DialogActions>
      {isEditing && (
        <ContactDialog
          contact={contact}
          onSaved={() => void refetchWays()}
          onClose={() => setEditing(false)}
        />
      )}
    </Modal>
  );
}
