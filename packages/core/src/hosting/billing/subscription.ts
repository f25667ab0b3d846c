import { daysBetween, todayIn, type Payer } from '@balcao/contracts';
import { TERM, type Term } from '../../accounts/dueDates/index.ts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { queryOne, sql } from '../../infra/database/index.ts';
import { storageOf } from '../../infra/files/index.ts';
import { config, now } from '../../infra/runtime/index.ts';
import { addresseeOf } from './billingMail.ts';
import { Invoice } from './Invoice.ts';
import { reviewInvoices } from './issueInvoices.ts';
import { viewInvoices } from './listInvoices.ts';
import { platformProvider } from './providers/index.ts';

export const termOf = ({ companyId }: Actor) =>
  queryOne<Term>(sql`SELECT ${TERM} FROM companies WHERE id = ${companyId}`);

export const payerOf = ({ companyId }: Actor) =>
  queryOne<Payer>(sql`
    SELECT coalesce(nullif(billing_name, ''), name) AS billing_name, billing_document,
      address_zip_code, address_street, address_district, address_city, address_state, address_country
    FROM companies WHERE id = ${companyId}`);

export function needsDocument(): boolean {
  const { PAYMENT_PROVIDER } = config();
  return PAYMENT_PROVIDER !== undefined && platformProvider(PAYMENT_PROVIDER).needsDocument;
}

export async function showStanding(actor: UserActor) {
  const { dueDate, timeZone } = await termOf(actor);
  const daysLeft = dueDate === null ? null : daysBetween(todayIn(timeZone, now()), dueDate);
  return { dueDate, daysLeft, isLocked: actor.lapsedOn !== undefined };
}

export async function showSubscription(actor: Actor) {
  const { companyId } = actor;
  await reviewInvoices(actor);
  const [invoice = null] = await viewInvoices(sql`company_id = ${companyId} AND status = 'open'`);
  const hasPaid = (await Invoice.findOne({ where: { companyId, status: ['paid', 'refunded'] } })) !== null;
  const trialExpiration = hasPaid ? null : (await termOf(actor)).dueDate;
  return {
    email: (await addresseeOf(actor)).email,
    isTrial: trialExpiration !== null,
    trialExpiration,
    needsDocument: needsDocument(),
    invoice,
    storage: await storageOf(actor),
    payer: await payerOf(actor),
  };
}
