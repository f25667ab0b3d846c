import { api, queues } from '@balcao/contracts';
import { z } from 'zod';
import { useResourceList } from '../../../../client/index.ts';
import { FormDialog, RetryNotice, TextField, toast, useTexts } from '../../../../ui/index.ts';
import { useContactName } from '../../../contacts/records/index.ts';
import { useTicketMove } from '../actions/useTicketMove.ts';
import { ConnectionField, QueueField } from './DestinationFields.tsx';
import type { DialogProps } from './openDialog.ts';
import { texts } from './texts.ts';
import { UserField } from './UserField.tsx';

const id = z.int().nullable();

export default function TransferDialog({ ticket, onClose }: DialogProps) {
  const t = useTexts(texts);
  const nameOf = useContactName();
  const { change } = useTicketMove(ticket.id);
  const { query, rows: offered } = useResourceList(queues);
  const needsQueue = offered?.length !== 0;
  const queueId = id.refine((chosen) => chosen !== null || !needsQueue, t('pickQueue'));
  return (
    <FormDialog
      title={t('transferTitle', { name: nameOf(ticket.contact) })}
      submitLabel={t('transfer')}
      schema={z.object({ userId: id, queueId, whatsappId: id, note: api.tickets.update.body.shape.note })}
      initial={{ userId: null, queueId: ticket.queueId, whatsappId: ticket.whatsappId, note: '' }}
      onSubmit={(destination) => change(destination).then((moved) => moved && toast(t('transferred')))}
      onClose={onClose}
    >
      <UserField />
      {needsQueue && <QueueField offered={offered} none={ticket.queueId ? undefined : t('pickQueue')} />}
      <RetryNotice query={query} />
      <ConnectionField
        contactId={ticket.contactId}
        none={ticket.whatsappId ? undefined : t('pickConnection')}
      />
      <TextField name="note" label={t('note')} hint={t('noteHint')} multiline minRows={2} maxRows={6} />
    </FormDialog>
  );
}
