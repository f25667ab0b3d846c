import { randomBytes } from 'node:crypto';
import type { Checkout, PixCharge } from '@balcao/contracts';
import { Op } from 'sequelize';
import type { Actor } from '../access/index.ts';
import { administering } from '../companies/index.ts';
import { findOwned, query, sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { config, fromNow, HOUR, MINUTE } from '../runtime/index.ts';
import { writeBrCode } from './brCode.ts';
import { Charge } from './Charge.ts';
import { Invoice, offerOf } from './Invoice.ts';
import { reviewInvoices } from './issueInvoices.ts';
import { providers } from './providers/index.ts';
import type { ProviderName } from './providers/provider.ts';
import { needsDocument, payerOf } from './subscription.ts';
import { planPoll } from './verifyCharges.ts';

/** A code with less life left than this is not shown again. */
const TIME_TO_PAY = 10 * MINUTE;

export async function checkOut(actor: Actor, checkout: Checkout): Promise<PixCharge> {
  const { PAYMENT_PROVIDER } = config();
  const { invoice, payer, charge } = await administering(actor, async () => {
    await keepChoices(actor, checkout);
    await reviewInvoices(actor);
    const open = await findOwned(
      Invoice,
      { companyId: actor.companyId, id: checkout.invoiceId },
      'ERR_NO_INVOICE_FOUND',
    );
    if (open.status !== 'open') throw new AppError('ERR_INVOICE_NOT_OPEN');
    const kept = await payerOf(actor);
    if (needsDocument() && !kept.billingDocument)
      throw new AppError('ERR_DOCUMENT_REQUIRED', { field: 'document' });
    return {
      invoice: open,
      payer: kept,
      charge: PAYMENT_PROVIDER && (await chargeFor(open, PAYMENT_PROVIDER)),
    };
  });

  const { id, detail, value, dueDate } = invoice;
  if (charge && !charge.code) {
    const order = {
      reference: charge.reference,
      value,
      dueDate,
      payer,
      description: `Fatura ${id}: ${detail}`,
    };
    const { code, expiresAt = charge.expiresAt } = await providers[charge.provider].charge(order);
    await charge.update({ code, expiresAt });
  }
  return {
    qrcode: { qrcode: charge?.code ?? staticCodeFor(invoice) },
    valor: { original: value },
    isConfirmedByHand: !charge,
  };
}

/** What the checkout leaves out stays as it was. */
async function keepChoices({ companyId }: Actor, given: Checkout): Promise<void> {
  const name = [given.firstName, given.lastName].join(' ').trim();
  await query(sql`
    UPDATE companies SET
      billing_name = coalesce(nullif(${name}, ''), billing_name),
      billing_document = coalesce(${given.document}, billing_document),
      address_zip_code = coalesce(${given.zipcode}, address_zip_code),
      address_street = coalesce(${given.address2}, address_street),
      address_district = coalesce(${given.district}, address_district),
      address_city = coalesce(${given.city}, address_city),
      address_state = coalesce(${given.state}, address_state),
      address_country = coalesce(${given.country}, address_country),
      recurrence = coalesce(${given.recurrence}, recurrence)
    WHERE id = ${companyId}`);
}

/** The row comes before the provider is called, so that a second try asks for the same charge. */
async function chargeFor(invoice: Invoice, provider: ProviderName): Promise<Charge> {
  const terms = { companyId: invoice.companyId, invoiceId: invoice.id, provider, ...offerOf(invoice) };
  const earlier = await Charge.findOne({
    where: { ...terms, received: '0', expiresAt: { [Op.gt]: fromNow(TIME_TO_PAY) } },
  });
  if (earlier) return earlier;
  const charge = await Charge.create({
    ...terms,
    reference: randomBytes(16).toString('hex'),
    expiresAt: fromNow(HOUR),
  });
  await planPoll(charge);
  return charge;
}

function staticCodeFor({ id, value }: Invoice): string {
  const { PIX_KEY: key, PIX_NAME: name, PIX_CITY: city } = config();
  if (!key) throw new AppError('ERR_PAYMENTS_NOT_SET');
  return writeBrCode({ key, name, city, value, txid: `FATURA${id}` });
}
