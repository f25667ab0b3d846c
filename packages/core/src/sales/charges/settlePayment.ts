import { centavosOf, fromCentavos, writeMoney, writeReceipt } from '@balcao/contracts';
import { defineAlertKind, raiseAlert } from '../../accounts/alerts/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { sendMessage } from '../../inbox/messages/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { query, queryOne, sql, withSavepoint } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { Deal, lockDeal, publishDeal, saveDeal } from '../deals/index.ts';
import { chargeEvents, CustomerCharge, lockTicketOf, publishCharge, tellInThread } from './CustomerCharge.ts';
import { cancelChargesOf } from './withdrawCharge.ts';

export const chargeMismatch = defineAlertKind('chargeMismatch', {
  title: {
    pt: 'Um Pix não bate com a cobrança',
    en: 'A Pix does not match its charge',
    es: 'Un Pix no coincide con su cobro',
  },
  text: {
    pt: 'Chegaram {received}, e eram esperados {value}. Fale com o cliente e, se for o caso, devolva pelo banco. Cobrança nº {id}.',
    en: '{received} came, where {value} was expected. Talk to the customer and, if need be, give it back at the bank. Charge no. {id}.',
    es: 'Llegaron {received}, y se esperaban {value}. Habla con el cliente y, si hace falta, devuélvelo desde el banco. Cobro n.º {id}.',
  },
  link: '/deals?view=list',
});

/**
 * Brings a locked charge, its deal and its thread in line with the totals, in centavos, that have come and gone back.
 * Those only grow, so an answer that is late or repeated changes nothing.
 */
export async function settlePayment(
  actor: Actor,
  charge: CustomerCharge,
  totals: { received?: number; refunded?: number },
): Promise<void> {
  const [came, wentBack] = (['received', 'refunded'] as const).map((name) =>
    Math.max((totals[name] ?? 0) - centavosOf(charge[name]), 0),
  ) as [number, number];
  if (came + wentBack === 0) return;
  const [received, refunded] = [centavosOf(charge.received) + came, centavosOf(charge.refunded) + wentBack];
  const [balance, value] = [received - refunded, centavosOf(charge.value)];
  // What came, came first, even if both are heard of at once.
  const highest = balance + wentBack;
  const isNowPaid = !charge.paidAt && highest >= value && balance > 0;
  await charge.update({
    received: fromCentavos(received),
    refunded: fromCentavos(refunded),
    paidAt: balance <= 0 ? null : isNowPaid ? now() : charge.paidAt,
    status: balance <= 0 ? 'refunded' : isNowPaid || charge.paidAt ? 'paid' : 'underpaid',
  });
  await query(sql`
    INSERT INTO deal_payments (company_id, deal_id, amount, created_at)
    SELECT ${charge.companyId}, ${charge.dealId}, amount, ${now()}
    FROM unnest(ARRAY[${fromCentavos(came)}::numeric, -${fromCentavos(wentBack)}::numeric]) AS amount WHERE amount <> 0`);
  publishCharge(charge);

  const deal = await lockDeal(actor, charge.dealId);
  if (isNowPaid) await markPaid(actor, charge, deal);
  if (came > 0 && balance > 0) await tellOfMismatch(actor, charge, deal, highest);
  if (wentBack > 0) await markRefunded(actor, charge, deal, wentBack);
  publishDeal(deal, 'update');
}

const LARGEST = '9999999999.99';

const balanceOfDeal = ({ id }: Deal) =>
  queryOne<{ balance: string; asked: string; paidCharges: number }>(sql`
    SELECT least(greatest(sum(received - refunded), 0), ${LARGEST})::numeric(12, 2) AS balance,
      least(sum(value) FILTER (WHERE code <> '' AND status IN ('pending', 'underpaid', 'paid')), ${LARGEST})::numeric(12, 2) AS asked,
      count(*) FILTER (WHERE status = 'paid') AS paid_charges
    FROM customer_charges WHERE deal_id = ${id}`);

/** What has come since it was last given back in full, or else all that has come. */
const paymentOf = ({ received, refunded, value }: CustomerCharge): string => {
  const kept = centavosOf(received) - centavosOf(refunded);
  return kept >= centavosOf(value) ? fromCentavos(kept) : received;
};

async function markPaid(actor: Actor, charge: CustomerCharge, deal: Deal): Promise<void> {
  await tellInThread(actor, charge, 'paid', paymentOf(charge));
  if (deal.status !== 'won') {
    const hasNoValue = centavosOf(deal.value) === 0 && deal.items.length === 0;
    await saveDeal(actor, deal, {
      status: 'won',
      ...(hasNoValue && { value: (await balanceOfDeal(deal)).asked }),
    });
    await charge.update({ hasWonDeal: true });
  }
  // Any other code for it could only be paid twice.
  if (centavosOf((await balanceOfDeal(deal)).balance) >= centavosOf(deal.value))
    await cancelChargesOf(systemOf(charge), deal);
  if (charge.sendsReceipt) await sendReceipt(charge);
  await chargeEvents.paid.emit(actor, charge);
}

/** A payment counts even where no message can go, as to a blocked contact or on a deleted connection. */
async function sendReceipt(charge: CustomerCharge): Promise<void> {
  const ticket = await lockTicketOf(charge);
  if (!ticket) return;
  const body = writeReceipt(
    { value: paymentOf(charge), description: charge.description },
    (await readSettings(charge)).botLanguage,
  );
  await withSavepoint(() => sendMessage(systemOf(charge), ticket, 'bot', { mediaType: 'chat', body })).catch(
    (error: unknown) => {
      if (!(error instanceof AppError)) throw error;
    },
  );
}

async function tellOfMismatch(
  actor: Actor,
  charge: CustomerCharge,
  deal: Deal,
  balance: number,
): Promise<void> {
  const ofDeal = await balanceOfDeal(deal);
  const isPaidTwice = ofDeal.paidCharges > 1 && centavosOf(ofDeal.balance) > centavosOf(deal.value);
  const [received, value] = isPaidTwice
    ? [ofDeal.balance, deal.value]
    : [fromCentavos(balance), charge.value];
  const excess = centavosOf(received) - centavosOf(value);
  if (excess === 0) return;
  await tellInThread(actor, charge, excess > 0 ? 'overpaid' : 'underpaid', fromCentavos(Math.abs(excess)));
  const { companyId, id } = charge;
  await raiseAlert(chargeMismatch.name, {
    companyId,
    subjectId: id,
    values: { id, received: writeMoney(received), value: writeMoney(value) },
  });
}

/** A deal that only this money had won is open again once none is left. */
async function markRefunded(actor: Actor, charge: CustomerCharge, deal: Deal, amount: number): Promise<void> {
  await tellInThread(actor, charge, 'refunded', fromCentavos(amount));
  const wasWonByPix = (await CustomerCharge.count({ where: { dealId: deal.id, hasWonDeal: true } })) > 0;
  if (wasWonByPix && deal.status === 'won' && centavosOf((await balanceOfDeal(deal)).balance) === 0) {
    await CustomerCharge.update({ hasWonDeal: false }, { where: { dealId: deal.id } });
    await saveDeal(actor, deal, { status: 'open' });
  }
  await chargeEvents.refunded.emit(actor, charge);
}
