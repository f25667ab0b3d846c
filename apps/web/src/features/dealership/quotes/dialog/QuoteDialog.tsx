import { api, isImplausible, MAX_QUOTE_OPTIONS, writeMoney, type Ticket } from '@balcao/contracts';
import { useRef, useState } from 'react';
import { ApiError, call, randomId } from '../../../../client/index.ts';
import { ConfirmDialog, FormDialog, useTexts } from '../../../../ui/index.ts';
import { useContactName } from '../../../contacts/records/index.ts';
import { calculateQuote, quoteForm, renewOffer, shownOffer, type QuoteValues } from './draft.ts';
import { QuoteFields } from './QuoteFields.tsx';
import { texts } from './texts.ts';

interface Doubt {
  prices: Record<'agreed' | 'listed', string>;
  settle: (isRight: boolean) => void;
}

export default function QuoteDialog({ ticket, onClose }: { ticket: Ticket; onClose: () => void }) {
  const t = useTexts(texts);
  const name = useContactName()(ticket.contact);
  const [doubt, setDoubt] = useState<Doubt>();
  const lastTry = useRef({ content: '', clientId: '' });

  /** The same quote again keeps its id, and so goes once. A corrected one is another quote. */
  function clientIdFor(draft: object): string {
    const content = JSON.stringify(draft);
    if (content !== lastTry.current.content) lastTry.current = { content, clientId: randomId() };
    return lastTry.current.clientId;
  }

  const isConfirmed = (agreed: string | number, listed: number) =>
    new Promise<boolean>((settle) =>
      setDoubt({ prices: { agreed: writeMoney(agreed), listed: writeMoney(listed) }, settle }),
    ).finally(() => setDoubt(undefined));

  async function send(values: QuoteValues): Promise<boolean> {
    const { motorcycleId, downPayment, price } = values;
    const offer = shownOffer(motorcycleId);
    const worked = offer && calculateQuote(offer, values);
    if (!offer || !worked?.chosen.length || worked.chosen.length > MAX_QUOTE_OPTIONS)
      throw new Error(t('chooseSome', { limit: MAX_QUOTE_OPTIONS }));
    const prices = [worked.deal.price, offer.motorcycle.value] as const;
    if (isImplausible(...prices) && !(await isConfirmed(...prices))) return false;

    const draft = {
      ticketId: ticket.id,
      motorcycleId: offer.motorcycle.id,
      offerVersion: offer.version,
      downPayment,
      price: price || undefined,
      options: worked.chosen.map(({ kind, termId, total }) => ({ kind, termId, total })),
    };
    await call(api.quotes.send, { body: { ...draft, clientId: clientIdFor(draft) } }).catch(
      async (error: unknown) => {
        if (error instanceof ApiError && error.code === 'ERR_QUOTE_OUTDATED') await renewOffer(motorcycleId);
        throw error;
      },
    );
    return true;
  }

  return (
    <>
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
      {doubt && (
        <ConfirmDialog
          title={t('doubtTitle', doubt.prices)}
          text={t('doubtText', doubt.prices)}
          confirmLabel={t('sendAnyway')}
          color="primary"
          onConfirm={() => Promise.resolve(doubt.settle(true))}
          onClose={() => doubt.settle(false)}
        />
      )}
    </>
  );
}
