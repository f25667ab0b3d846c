import { LONG_PAGE_SIZE, quote, type LongListQuery, type QuoteOutcome } from '@balcao/contracts';
import type { Actor } from '../access/index.ts';
import { findContact, type Contact, type ContactMerge } from '../contacts/index.ts';
import { findOwned, forChange, transaction } from '../database/index.ts';
import { Seller, sellerService, Store, storeService } from '../dealership/index.ts';
import { publish, room } from '../live/index.ts';
import { now } from '../runtime/index.ts';
import type { TicketFold } from '../tickets/index.ts';
import { Quote } from './Quote.ts';

export const quoteDetails = { include: [Seller, Store] };

export async function listQuotes(
  actor: Actor,
  { contactId, pageNumber }: LongListQuery & { contactId: number },
) {
  await findContact(actor, contactId);
  const page = { limit: LONG_PAGE_SIZE, offset: (pageNumber - 1) * LONG_PAGE_SIZE };
  return Quote.findAll({ where: { contactId }, order: [['id', 'DESC']], ...page, ...quoteDetails });
}

/** Quotes belong to the contact, whom everyone in the company sees. */
export async function announceQuote(
  { companyId }: Actor,
  id: number,
  action: 'create' | 'update',
): Promise<Quote> {
  const found = await findOwned(Quote, { companyId, id }, 'ERR_NO_QUOTE_FOUND', quoteDetails);
  publish('quote', { companyId, rooms: [room.everyone] }, { action, quote: found });
  return found;
}

export const decideQuote = (
  actor: Actor,
  id: number,
  { status, sellerId, storeId }: QuoteOutcome,
): Promise<Quote> =>
  transaction(async () => {
    const decided = await findOwned(
      Quote,
      { companyId: actor.companyId, id },
      'ERR_NO_QUOTE_FOUND',
      forChange,
    );
    const seller = sellerId ? await sellerService.find(actor, sellerId) : undefined;
    if (storeId) await storeService.find(actor, storeId);
    // Correcting the seller must not move a sale to another day.
    if (status !== decided.status) decided.decidedAt = status === 'open' ? null : now();
    decided.status = status;
    if (sellerId !== undefined) decided.sellerId = sellerId;
    if (storeId !== undefined) decided.storeId = storeId;
    else if (seller) decided.storeId = seller.storeId;
    await decided.save();
    return announceQuote(actor, id, 'update');
  });

export async function mergeQuotesOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await Quote.update({ contactId: kept.id }, { where: { contactId: absorbed.id } });
}

export async function foldQuotes({ kept, absorbed }: TicketFold): Promise<void> {
  await Quote.update({ ticketId: kept.id }, { where: { ticketId: absorbed.id } });
}

export async function exportQuotes({
  contact,
  sections,
}: {
  contact: Contact;
  sections: Record<string, unknown>;
}) {
  const sent = await Quote.findAll({ where: { contactId: contact.id }, order: ['id'], ...quoteDetails });
  if (sent.length > 0) sections.quotes = quote.array().parse(sent);
}
