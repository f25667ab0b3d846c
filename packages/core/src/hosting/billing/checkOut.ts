import { randomBytes } from 'node:crypto';
import { priceOf, type Checkout, type PixCharge } from '@balcao/contracts';
import { Op } from 'sequelize';
import { Company, Plan, withCompanyLock } from '../../accounts/companies/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { findOwned, query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { ExternalError } from '../../infra/http/index.ts';
import { config, fromNow, HOUR, log, MINUTE } from '../../infra/runtime/index.ts';
import { writeBrCode } from './brCode.ts';
import { Charge } from './Charge.ts';
import { Invoice, type Offer } from './Invoice.ts';
import { reviewInvoices } from './issueInvoices.ts';
import { platformProvider } from './providers/index.ts';
import type { Order, ProviderName } from './providers/provider.ts';
import { needsDocument, payerOf } from './subscription.ts';
import { schedulePoll } from './verifyCharges.ts';

/** A code with less life left than this is not shown again. */
const TIME_TO_PAY = 10 * MINUTE;

/** The company's choices are kept only once there is a code to pay. */
export async function checkOut(actor: Actor, checkout: Checkout): Promise<PixCharge> {
  const { invoice, offer, payer, charge } = await withCompanyLock(actor, () => prepare(actor, checkout));
  const { id, dueDate } = invoice;
  const { value, detail } = offer;
  const code = charge
    ? await codeFor(charge, { value, dueDate, payer, description: `Fatura ${id}: ${detail}` })
    : staticCodeFor(id, value);
  await withCompanyLock(actor, async () => {
    await keepChoices(actor, checkout);
    await reviewInvoices(actor);
  });
  return { qrcode: { qrcode: code }, valor: { original: value }, isConfirmedByHand: !charge };
}

async function prepare(actor: Actor, checkout: Checkout) {
  const { companyId } = actor;
  await reviewInvoices(actor);
  const invoice = await findOwned(Invoice, { companyId, id: checkout.invoiceId }, 'ERR_NO_INVOICE_FOUND');
  if (invoice.status !== 'open') throw new AppError('ERR_INVOICE_NOT_OPEN');

  const kept = await payerOf(actor);
  const payer = {
    billingName: nameIn(checkout) || kept.billingName,
    billingDocument: checkout.document ?? kept.billingDocument,
  };
  if (needsDocument() && !payer.billingDocument)
    throw new AppError('ERR_DOCUMENT_REQUIRED', { field: 'document' });

  const { plan } = await Company.findByPk(companyId, { include: [Plan], rejectOnEmpty: true });
  const { recurrence = invoice.recurrence } = checkout;
  const offer = { detail: invoice.detail, value: priceOf(plan.value, recurrence), recurrence };
  const { PAYMENT_PROVIDER } = config();
  return {
    invoice,
    offer,
    payer,
    charge: PAYMENT_PROVIDER && (await chargeFor(invoice, offer, PAYMENT_PROVIDER)),
  };
}

const nameIn = ({ firstName, lastName }: Checkout) => [firstName, lastName].join(' ').trim();

/** What the checkout leaves out stays as it was. */
async function keepChoices({ companyId }: Actor, given: Checkout): Promise<void> {
  await query(sql`
    UPDATE companies SET
      billing_name = coalesce(nullif(${nameIn(given)}, ''), billing_name),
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
async function chargeFor(invoice: Invoice, offer: Offer, provider: ProviderName): Promise<Charge> {
  const terms = { companyId: invoice.companyId, invoiceId: invoice.id, provider, ...offer };
  const earlier = await Charge.findOne({
    where: { ...terms, received: '0', expiresAt: { [Op.gt]: fromNow(TIME_TO_PAY) } },
  });
  if (earlier) return earlier;
  const charge = await Charge.create({
    ...terms,
    reference: randomBytes(16).toString('hex'),
    expiresAt: fromNow(HOUR),
  });
  await schedulePoll(charge);
  return charge;
}

async function codeFor(charge: Charge, order: Omit<Order, 'reference'>): Promise<string> {
  if (charge.code) return charge.code;
  const { code, expiresAt = charge.expiresAt } = await platformProvider(charge.provider)
    .charge({ ...order, reference: charge.reference })
    .catch((err: unknown) => {
      if (!(err instanceof ExternalError)) throw err;
      // The provider's address and words are for whoever runs the install, not for its customers.
      log.error({ err }, 'The payment provider made no Pix code');
      throw new AppError('ERR_PAYMENT_PROVIDER_FAILED');
    });
  await charge.update({ code, expiresAt });
  return code;
}

function staticCodeFor(id: number, value: string): string {
  const { PIX_KEY: key, PIX_NAME: name, PIX_CITY: city } = config();
  if (!key) throw new AppError('ERR_PAYMENTS_NOT_SET');
  return writeBrCode({ key, name, city, value, txid: `FATURA${id}` });
}
