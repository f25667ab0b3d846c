import { api, type Contact, type Message } from '@balcao/contracts';
import { Button, DialogActions, DialogContent } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call, randomId } from '../../../../client/index.ts';
import { Modal, Notice, sharedTexts, toast, useTexts } from '../../../../ui/index.ts';
import { ContactPicker, useContactName } from '../../../contacts/records/index.ts';
import { Quote } from '../bubble/Quote.tsx';
import { quoteOf } from '../quoteOf.ts';
import { texts } from './texts.ts';

export default function ForwardDialog({ message, onClose }: { message: Message; onClose: () => void }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const nameOf = useContactName();
  const [contact, setContact] = useState<Contact | null>(null);
  const [clientId] = useState(randomId);
  const { mutate, isPending, error } = useMutation({
    mutationFn: ({ id: contactId }: Contact) =>
      call(api.messages.forward, { params: { id: message.id }, body: { contactId, clientId } }),
    onSuccess(_copy, recipient) {
      toast(t('forwarded', { name: nameOf(recipient) }));
      onClose();
    },
  });

  return (
    <Modal title={t('forwardTitle')} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        <Quote quoted={quoteOf(message)} />
        <ContactPicker label={t('recipient')} value={contact} onChange={setContact} autoFocus />
        {error && <Notice tone="error">{error.message}</Notice>}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{shared('cancel')}</Button>
        <Button
          variant="contained"
          disabled={!contact}
          loading={isPending}
          onClick={() => contact && mutate(contact)}
        >
          {t('forward')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
