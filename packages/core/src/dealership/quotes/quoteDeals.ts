// Every quote belongs to a deal, which is what the sales report counts. An outcome marked on either shows on both.
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { forChange, sql } from '../../infra/database/index.ts';
import {
  createDeal,
  Deal,
  hasCharges,
  lockDeal,
  lockOpenDeal,
  removeDeal,
  saveDeal,
  type DealEdit,
} from '../../sales/index.ts';
import { Quote } from './Quote.ts';

const termsOf = ({ motorcycleName: name, price, createdAt }: Quote): DealEdit => ({
  items: [{ name, quantity: 1, price }],
  offeredAt: createdAt,
});

const creditOf = ({ sellerId, storeId }: Quote): DealEdit => ({ sellerId, ...(storeId && { storeId }) });

const IS_LIVE_CHARGE = sql`code <> '' AND customer_charges.status IN ('pending', 'underpaid', 'paid')`;

async function newDealFor(actor: Actor, quote: Quote): Promise<Deal> {
  const { contactId, motorcycleName: title } = quote;
  return createDeal(actor, { contactId, title, ...termsOf(quote), ...creditOf(quote) });
}

/** A new quote joins the customer's open deal, unless that one has a value of its own or is being paid. */
export async function joinDeal(actor: Actor, quote: Quote): Promise<void> {
  const isForQuotes = sql`(value = 0 AND items = '[]' OR jsonb_array_length(items) = 1 AND EXISTS (SELECT FROM quotes WHERE deal_id = deals.id))
    AND NOT EXISTS (SELECT FROM customer_charges WHERE deal_id = deals.id AND ${IS_LIVE_CHARGE})`;
  const open = await lockOpenDeal(actor, quote.contactId, isForQuotes);
  const deal = open
    ? await offerOn(actor, open, quote, quote.sellerId ? creditOf(quote) : {})
    : await newDealFor(actor, quote);
  await quote.update({ dealId: deal.id });
}

/** A title that only named the former motorcycle follows it. What was changed by hand since this same quote stays. */
function offerOn(actor: Actor, deal: Deal, quote: Quote, more: DealEdit = {}): Promise<Deal> {
  const isTitled = deal.title !== '' && deal.title !== deal.items[0]?.name;
  const terms =
    deal.items.length > 1 || deal.offeredAt?.getTime() === quote.createdAt.getTime() ? {} : termsOf(quote);
  return saveDeal(actor, deal, { ...terms, title: isTitled ? deal.title : quote.motorcycleName, ...more });
}

/** After a quote's outcome, seller or store has changed. */
export async function followQuote(actor: Actor, quote: Quote): Promise<void> {
  const { id, status, dealId } = quote;
  const others = dealId
    ? (await Quote.findAll({ where: { dealId }, order: [['id', 'DESC']] })).filter((other) => other.id !== id)
    : [];
  const isSoldOtherwise = others.some((other) => other.status === 'won');
  if ((status === 'void' && !dealId) || (status !== 'won' && isSoldOtherwise)) return;
  // A second motorcycle sold is a second sale.
  const isApart = !dealId || (status === 'won' && isSoldOtherwise);
  const deal = isApart ? await newDealFor(actor, quote) : await lockDeal(actor, dealId);
  if (isApart) await quote.update({ dealId: deal.id });

  const live = [quote, ...(isApart ? [] : others)].toSorted((a, b) => b.id - a.id);
  const leading = ['won', 'open', 'lost']
    .map((wanted) => live.find((one) => one.status === wanted))
    .find(Boolean);
  if (!leading) return dropOffer(actor, deal, live.at(-1) ?? quote);
  // Money that has come says more than a quote does.
  const isPaid = deal.status === 'won' && (await hasCharges(deal, sql`received > refunded`));
  const credit = leading === quote && creditOf(quote);
  await offerOn(actor, deal, leading, {
    ...credit,
    ...(!isPaid && leading.status !== 'void' && { status: leading.status }),
  });
}

/** With every quote void, a deal that the first of them made goes too. */
async function dropOffer(actor: Actor, deal: Deal, first: Quote): Promise<void> {
  if (deal.items.length > 1 || (await hasCharges(deal, IS_LIVE_CHARGE))) return;
  await saveDeal(actor, deal, { status: 'open', items: [], value: '0.00', offeredAt: null });
  if (deal.createdAt >= first.createdAt && deal.contactId && !(await hasCharges(deal)))
    await removeDeal(systemOf(deal), deal.id);
}

/** Winning a deal wins its latest open quote, losing it loses them all, and reopening it undoes that. */
export async function followDeal({ deal }: { deal: Deal }): Promise<Quote[]> {
  const { id: dealId, status, decidedAt } = deal;
  const quotes = await Quote.findAll({
    where: { dealId, status: ['open', 'won', 'lost'] },
    order: [['id', 'DESC']],
    ...forChange,
  });
  const having = (wanted: Quote['status']) => quotes.filter((quote) => quote.status === wanted);
  const [likeliest = quotes[0]] = [...having(status), ...having('open'), ...having('won')];
  const changed = quotes.filter(
    (quote) =>
      quote.status !== status &&
      (quote === likeliest || (status !== 'won' && quote.status === 'won') || status === 'lost'),
  );
  for (const quote of changed) await quote.update({ status, decidedAt, revision: quote.revision + 1 });
  return changed;
}
