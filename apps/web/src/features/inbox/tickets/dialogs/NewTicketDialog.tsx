import { api, can, type Contact } from '@balcao/contracts';
import { Button, DialogActions, DialogContent } from '@mui/material';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { z } from 'zod';
import { ApiError, call, useUser } from '../../../../client/index.ts';
import {
  Form,
  FormError,
  Modal,
  Notice,
  sharedTexts,
  SubmitButton,
  useTexts,
  writeNumber,
} from '../../../../ui/index.ts';
import { ContactDialog, ContactPicker } from '../../../contacts/records/index.ts';
import { addressesIn, useThreadShape } from '../../messages/index.ts';
import { newTicketTexts } from '../actions/useNewTicketAction.ts';
import { useTicketMove } from '../actions/useTicketMove.ts';
import { useOwnQueues } from '../directory.ts';
import { useConnectionsTo } from '../useConnectionsTo.ts';
import { ConnectionField, QueueField } from './DestinationFields.tsx';
import { NewThreadFields, startsThread } from './NewThreadFields.tsx';
import { texts } from './texts.ts';
import { useContactFromUrl } from './useContactFromUrl.ts';

const id = z.int().nullable();

/** Open while the address has `new` or `newFor`. Going to the ticket closes it. */
export default function NewTicketDialog() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const title = useTexts(newTicketTexts)('newTicket');
  const me = useUser();
  const [params, setParams] = useSearchParams();
  const asked = useContactFromUrl(params);
  const [picked, setPicked] = useState<Contact | null>();
  const contact = picked === undefined ? (asked.contact ?? null) : picked;
  const offered = useOwnQueues();
  const { rows: connections = [] } = useConnectionsTo(contact?.id);
  const { move } = useTicketMove();
  const threadShape = useThreadShape();
  const isAdmin = can(me, 'tickets.readAll');
  const close = () => setParams({}, { replace: true });

  async function start(values: {
    queueId: number | null;
    whatsappId: number | null;
    subject: string;
    cc: string;
  }) {
    if (!contact) return;
    try {
      await move(() =>
        call(api.tickets.create, { body: { ...values, cc: addressesIn(values.cc), contactId: contact.id } }),
      );
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'ERR_WAPP_INVALID_CONTACT') throw error;
      throw new Error(t('notOnWhatsApp', { number: writeNumber(contact.number) }), { cause: error });
    }
  }

  return (
    <Modal title={title} onClose={close} width={520} ignoreBackdrop>
      <Form
        schema={z
          .object({
            queueId: id.refine((chosen) => isAdmin || chosen !== null, t('pickQueue')),
            whatsappId: id,
            ...threadShape,
          })
          .refine(({ whatsappId, subject }) => subject.trim() || !startsThread(connections, whatsappId), {
            path: ['subject'],
            message: t('needsSubject'),
          })}
        initial={{
          queueId: me.queues.length === 1 ? (me.queues[0]?.id ?? null) : null,
          whatsappId: null,
          subject: '',
          cc: '',
        }}
        onSubmit={start}
        sx={{ display: 'flex', flexDirection: 'column', minHeight: 0 }}
      >
        <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
          <ContactPicker
            autoFocus={!asked.isAsked}
            label={t('contact')}
            value={contact}
            onChange={setPicked}
          />
          {asked.error && !contact && <Notice tone="error">{asked.error.message}</Notice>}
          <QueueField
            offered={offered}
            none={t(isAdmin ? 'noQueue' : 'pickQueue')}
            hint={!isAdmin && offered.length === 0 ? t('inNoQueue') : undefined}
          />
          <ConnectionField contactId={contact?.id} none={t('defaultConnection')} />
          <NewThreadFields offered={connections} />
          <FormError />
        </DialogContent>
        <DialogActions>
          <Button onClick={close}>{shared('cancel')}</Button>
          <SubmitButton disabled={!contact}>{t('start')}</SubmitButton>
        </DialogActions>
      </Form>
      {asked.draft && picked === undefined && (
        <ContactDialog
          initial={asked.draft}
          onSaved={setPicked}
          onClose={() => setPicked((saved) => saved ?? null)}
        />
      )}
    </Modal>
  );
}
