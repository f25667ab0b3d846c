import { paymentOptionsOf, writeQuote } from '@balcao/contracts';
import { Deal, followQuote, MINUTE, Motorcycle, query, Quote, readOffer, Seller, sql } from '@balcao/core';
import type { DemoCompany } from '../company.ts';
import { demoClock } from '../demoClock.ts';

const urbana = { id: 'urbana-160', title: 'Urbana 160 sem entrada', text: '', url: '' };
const trilha = { ...urbana, id: 'trilha', title: 'Trilha: agende seu test ride' };
const ADS = [urbana, undefined, trilha, undefined, urbana];
/** The cheaper models draw more quotes. Past the catalogue's end, a conversation gets none. */
const MODELS = [1, 0, 9, 2, 1, 9, 3, 0, 9, 1, 4, 9, 2, 9, 1, 5, 9];
const OUTCOMES = ['won', 'lost', 'open', 'lost', 'won', 'open', 'open'] as const;

/** Gives the sales report a past: some of the sales queue's bulk-written tickets came from an ad, and some got a quote. */
export async function storePastQuotes(company: DemoCompany): Promise<void> {
  const { companyId, queues } = company;
  const tickets = await query<{ id: number; contactId: number; userId: number; closedAt: Date }>(sql`
    SELECT id, contact_id, user_id, closed_at FROM tickets
    WHERE queue_id = ${queues.sales} AND status = 'closed'
      AND NOT EXISTS (SELECT FROM messages WHERE ticket_id = tickets.id AND channel_id IS NOT NULL)
    ORDER BY closed_at DESC LIMIT 150`);
  const sellers = await Seller.findAll({ where: { companyId }, order: ['id'] });
  const offers = [];
  for (const { id } of await Motorcycle.findAll({ where: { companyId }, order: ['id'] }))
    offers.push(await readOffer(company, id));

  for (const [place, { id: ticketId, contactId, userId, closedAt }] of tickets.entries()) {
    const ad = ADS[place % ADS.length];
    if (ad)
      await query(sql`
        UPDATE messages SET details = ${JSON.stringify({ ad })}::jsonb
        WHERE id = (SELECT min(id) FROM messages WHERE ticket_id = ${ticketId}) AND details = '{}'`);
    const [offer, seller] = [
      offers[MODELS[place % MODELS.length] ?? 0],
      sellers[(place % 4) % sellers.length],
    ];
    if (!offer || !seller) continue;
    const { id: motorcycleId, name, value } = offer.motorcycle;
    const options = paymentOptionsOf(offer, { price: value, downPayment: 4000 }).filter(
      ({ kind, installments }) => kind === 'cash' || installments === 48,
    );
    const status = OUTCOMES[place % OUTCOMES.length];
    demoClock.goTo((Date.now() - closedAt.getTime()) / MINUTE);
    const quote = await Quote.create({
      companyId,
      contactId,
      ticketId,
      userId,
      motorcycleId,
      options,
      status,
      motorcycleName: name,
      listPrice: String(value),
      price: value.toFixed(2),
      body: writeQuote({ ...offer, promotion: null }, value, options, 'pt'),
      origin: ad ? 'ad' : 'direct',
      originId: ad?.id ?? '',
      originName: ad?.title ?? '',
      sellerId: seller.id,
      storeId: seller.storeId,
      createdAt: closedAt,
      decidedAt: status === 'open' ? null : closedAt,
    });
    await followQuote({ companyId }, quote);
    const { origin, originId, originName, dealId } = quote;
    await Deal.update({ origin, originId, originName, ownerId: userId }, { where: { id: dealId ?? 0 } });
  }
  demoClock.goTo(0);
}
