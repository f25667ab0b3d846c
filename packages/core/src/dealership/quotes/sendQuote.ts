import {
  isLessThan,
  paymentOptionsOf,
  roundMoney,
  writeQuote,
  type PaymentOption,
  type QuoteDraft,
} from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { findRepeated, markOf, sendParts, type MessageView } from '../../inbox/messages/index.ts';
import { lockVisibleTicket, type Ticket } from '../../inbox/tickets/index.ts';
import { personIdOf, type UserActor } from '../../infra/access/index.ts';
import { queryOne, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fromNow } from '../../infra/runtime/index.ts';
import { ATTRIBUTION_WINDOW, sellerOfUser } from '../../sales/index.ts';
import { isUnderMinimum, motorcycleService } from '../catalogue/index.ts';
import { publishQuote, quoteDetails } from './contactQuotes.ts';
import { originsOf } from './origins.ts';
import { Quote } from './Quote.ts';
import { joinDeal } from './quoteDeals.ts';
import { readOffer } from './readOffer.ts';

export const sendQuote = (actor: UserActor, draft: QuoteDraft): Promise<Quote> =>
  transaction(async () => {
    const { clientId, ...content } = draft;
    const { ticketId, motorcycleId, offerVersion } = content;
    const ticket = await lockVisibleTicket(actor, ticketId);
    // Apart from the ids of plain messages, which would otherwise pass for this one.
    const mark = markOf(clientId && `quote:${clientId}`, content);
    const repeated = await findRepeated(ticketId, mark);
    if (repeated) return quoteSentAs(repeated);
    if (ticket.status === 'closed') throw new AppError('ERR_TICKET_CLOSED');

    const motorcycle = await motorcycleService.find(actor, motorcycleId);
    const offer = await readOffer(actor, motorcycleId);
    if (offerVersion && offerVersion !== offer.version) throw new AppError('ERR_QUOTE_OUTDATED');
    const listPrice = roundMoney(offer.motorcycle.value);
    const deal = { price: draft.price ?? listPrice, downPayment: draft.downPayment ?? 0 };
    if (isUnderMinimum(deal.price, motorcycle))
      throw new AppError('ERR_PRICE_UNDER_MINIMUM', { field: 'price' });
    if (isLessThan(deal.price, deal.downPayment))
      throw new AppError('ERR_DOWN_PAYMENT_OVER_PRICE', { field: 'downPayment' });
    const options = chosenAmong(paymentOptionsOf(offer, deal), draft.options);

    const { botLanguage } = await readSettings(actor);
    const body = writeQuote(offer, deal.price, options, botLanguage);
    const parts = await sendParts(actor, ticket, 'agent', { body, mark }, []);
    const message = parts.at(-1) as MessageView;
    const sent = await Quote.create({
      companyId: actor.companyId,
      userId: personIdOf(actor),
      contactId: ticket.contactId,
      ticketId,
      messageId: message.id,
      body: parts.map((part) => part.body).join('\n'),
      motorcycleId,
      motorcycleName: motorcycle.name,
      listPrice,
      price: deal.price,
      options,
      ...(await originOf(actor, ticket)),
      ...(await sellerOfUser(actor, personIdOf(actor) ?? null)),
    });
    await joinDeal(actor, sent);
    return publishQuote(actor, sent.id, 'create');
  });

const quoteSentAs = ({ id: messageId }: MessageView): Promise<Quote> =>
  Quote.findOne({ where: { messageId }, rejectOnEmpty: true, ...quoteDetails });

function chosenAmong(offered: PaymentOption[], choices: QuoteDraft['options']): PaymentOption[] {
  const chosen = choices.map(({ kind, termId = null, total }) => {
    const option = offered.find((one) => one.kind === kind && one.termId === termId);
    if (!option || (total && total !== option.total)) throw new AppError('ERR_QUOTE_OUTDATED');
    return option;
  });
  return offered.filter((option) => chosen.includes(option));
}

function originOf(actor: UserActor, { id, contactId }: Ticket) {
  const recent = sql`SELECT id FROM tickets
    WHERE contact_id = ${contactId} AND (id = ${id} OR (id < ${id} AND created_at > ${fromNow(-ATTRIBUTION_WINDOW)}))`;
  return queryOne<Pick<Quote, 'origin' | 'originId' | 'originName'>>(sql`
    SELECT origin, origin_id, origin_name FROM (${originsOf(actor, recent)}) AS origins
    ORDER BY origin = 'direct', ticket_id DESC LIMIT 1`);
}
