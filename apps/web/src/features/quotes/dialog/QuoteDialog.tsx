import { api, MAX_QUOTE_OPTIONS, type Offer, type Ticket } from '@balcao/contracts';
import { useState } from 'react';
import { ApiError, call, queryClient, randomId, refetch } from '../../../client/index.ts';
import { FormDialog, useTexts } from '../../../ui/index.ts';
import { useContactName } from '../../contacts/index.ts';
import { offerQuery, quoteForm, workOut, type QuoteValues } from './draft.ts';
import { QuoteFields } from './QuoteFields.tsx';
import { texts } from './texts.ts';

export default function QuoteDialog({ ticket, onClose }: { ticket: Ticket; onClose: () => void }) {
  const t = useTexts(texts);
  const name = useContactName()(ticket.contact);
  const [clientId] = useState(randomId);

  async function send(values: QuoteValues) {
    const { queryKey } = offerQuery(values.motorcycleId);
    const offer = queryClient.getQueryData<Offer>(queryKey);
    const worked = offer && workOut(offer, values);
    if (!worked?.chosen.length || worked.chosen.length > MAX_QUOTE_OPTIONS)
      throw new Error(t('chooseSome', { limit: MAX_QUOTE_OPTIONS }));
    const options = worked.chosen.map(({ kind, termId, total }) => ({ kind, termId, total }));
    const { downPayment, price } = values;
    const body = {
      ticketId: ticket.id,
      motorcycleId: Number(values.motorcycleId),
      downPayment,
      price: price || undefined,
      options,
      clientId,
    };
    await call(api.quotes.send, { body }).catch(async (error: unknown) => {
      if (error instanceof ApiError && error.code === 'ERR_QUOTE_OUTDATED') await refetch(queryKey);
      throw error;
    });
  }

  return (
    <FormDialog
      title={t('title', { name })}
      submitLabel={t('send')}
      schema={quoteForm}
      initial={{ motorcycleId: null, downPayment: '', price: '', ticked: [] }}
      width={980}
      onSubmit={(values) => send(values as QuoteValues)}
      onClose={onClose}
    >
      <QuoteFields />
    </FormDialog>
  );
}
