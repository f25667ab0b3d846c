import { LONG_PAGE_SIZE, quote, type LongListQuery, type QuoteOutcome } from '@balcao/contracts';
import { Seller, sellerService, Store, storeService } from '../../accounts/stores/index.ts';
import { findContact, type Contact, type ContactMerge } from '../../contacts/records/index.ts';
import type { TimelineReader } from '../../contacts/timeline/index.ts';
import { withdrawMessages } from '../../inbox/messages/index.ts';
import type { TicketMerge } from '../../inbox/tickets/index.ts';
import { systemOf, type Actor, type UserActor } from '../../infra/access/index.ts';
import { findOwned, forChange, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { publish } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { Quote } from './Quote.ts';
import { followDeal, followQuote } from './quoteDeals.ts';
import { assertSeesQuote, audienceOfQuote, visibleQuoteIds } from './quoteVisibility.ts';

export const quoteDetails = { include: [Seller, Store] };

export async function listQuotes(
  actor: UserActor,
  { contactId, pageNumber }: LongListQuery & { contactId: number },
) {
  await findContact(actor, contactId);
  const page = { limit: LONG_PAGE_SIZE, offset: (pageNumber - 1) * LONG_PAGE_SIZE };
  const where = { id: await visibleQuoteIds(actor, contactId) };
  return Quote.findAll({ where, order: [['id', 'DESC']], ...page, ...quoteDetails });
}

export async function publishQuote(
  { companyId }: Actor,
  id: number,
  action: 'create' | 'update',
): Promise<Quote> {
  const found = await findOwned(Quote, { companyId, id }, 'ERR_NO_QUOTE_FOUND', quoteDetails);
  publish('quote', await audienceOfQuote(found), { action, quote: found });
  return found;
}

export const decideQuote = (
  actor: UserActor,
  id: number,
  { status, revision, sellerId, storeId }: QuoteOutcome,
): Promise<Quote> =>
  transaction(async () => {
    const decided = await findOwned(
      Quote,
      { companyId: actor.companyId, id },
      'ERR_NO_QUOTE_FOUND',
      forChange,
    );
    // Its contact is gone, and it is only a figure now.
    if (!decided.contactId) throw new AppError('ERR_NO_QUOTE_FOUND');
    await assertSeesQuote(actor, decided);
    if (revision !== undefined && revision !== decided.revision) throw new AppError('ERR_QUOTE_CHANGED');
    const seller = sellerId ? await sellerService.find(actor, sellerId) : undefined;
    if (storeId) await storeService.find(actor, storeId);
    // Correcting the seller must not move a sale to another day.
    if (status !== decided.status) decided.decidedAt = status === 'won' || status === 'lost' ? now() : null;
    decided.status = status;
    if (sellerId !== undefined) decided.sellerId = sellerId;
    if (storeId !== undefined) decided.storeId = storeId;
    else if (seller) decided.storeId = seller.storeId;
    if (decided.changed()) decided.revision++;
    await decided.save();
    await followQuote(actor, decided);
    if (status === 'void' && decided.messageId) await withdrawMessages([decided.messageId]);
    return publishQuote(actor, id, 'update');
  });

export async function decideQuotesOfDeal(subject: Parameters<typeof followDeal>[0]): Promise<void> {
  for (const decided of await followDeal(subject))
    await publishQuote(systemOf(decided), decided.id, 'update');
}

export async function mergeQuotesOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await Quote.update({ contactId: kept.id }, { where: { contactId: absorbed.id } });
}

export async function mergeTicketQuotes({ kept, absorbed }: TicketMerge): Promise<void> {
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

export const quoteEvents = async ({ actor, contactId }: TimelineReader) => ({
  quote: sql`
    SELECT id, created_at, motorcycle_name, price::text, status, (SELECT name FROM users WHERE id = user_id), (SELECT uuid FROM tickets WHERE id = ticket_id)
    FROM quotes WHERE id = ANY(${await visibleQuoteIds(actor, contactId)})`,
});
