import {
  daysBetween,
  nextDueDate,
  previousDueDate,
  todayIn,
  writeMoney,
  type Recurrence,
} from '@balcao/contracts';
import { Company, withCompanyLock } from '../../accounts/companies/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { publish, room, signal } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { mailReceipt, mailRefund } from './billingMail.ts';
import { Invoice, offerOf, type Offer } from './Invoice.ts';
import { publishInvoicesChanged, reviewInvoices } from './issueInvoices.ts';
import { viewInvoices } from './listInvoices.ts';
import { termOf } from './subscription.ts';

/** Paid up to this many days late, a company keeps its day of the month. */
const DAYS_OF_GRACE = 10;

/** Marks it paid on the terms that the payer saw, and renews the company. Call it while `withCompanyLock`. */
export async function payInvoice(invoice: Invoice, bought: Offer): Promise<void> {
  const { companyId } = invoice;
  await invoice.update({ ...offerOf(bought), status: 'paid', paidAt: now() });
  publishInvoicesChanged(companyId);
  const company = await Company.findByPk(companyId, { rejectOnEmpty: true });
  if (company.dueDate === null) return;

  const today = todayIn((await termOf(invoice)).timeZone, now());
  const renewed = renewal(company.dueDate, company.dueDay, today, bought.recurrence);
  await company.update(renewed);
  await mailReceipt(invoice, renewed.dueDate);
  publish(
    'payment',
    { companyId, rooms: [room.holders('billing.pay'), room.locked] },
    { action: 'CONCLUIDA', company: { id: companyId, name: company.name, dueDate: renewed.dueDate } },
  );
  signal('accessChanged', { companyId });
}

/** Takes back the months that a paid invoice bought. Call it while `withCompanyLock`. */
export async function refundInvoice(invoice: Invoice, { isQuiet }: { isQuiet: boolean }): Promise<void> {
  const { companyId } = invoice;
  await invoice.update({ status: 'refunded' });
  const company = await Company.findByPk(companyId, { rejectOnEmpty: true });
  if (company.dueDate === null) return;

  const dueDate = previousDueDate(company.dueDate, invoice.recurrence, company.dueDay);
  await company.update({ dueDate });
  if (!isQuiet) await mailRefund(invoice, dueDate);
  signal('accessChanged', { companyId });
}

function renewal(dueDate: string, keptDay: number | null, today: string, recurrence: Recurrence) {
  const startsAfresh = daysBetween(dueDate, today) > DAYS_OF_GRACE;
  const start = startsAfresh ? today : dueDate;
  const dueDay = (!startsAfresh && keptDay) || Number(start.slice(-2));
  return { dueDate: nextDueDate(start, recurrence, dueDay), dueDay };
}

/** For a super who has seen the money arrive. `value` is what they saw. */
export async function confirmInvoice(id: number, value?: string) {
  const invoice = await Invoice.findByPk(id);
  if (!invoice) throw new AppError('ERR_NO_INVOICE_FOUND');
  const owner = systemOf(invoice);
  return withCompanyLock(owner, async () => {
    await reviewInvoices(owner);
    await invoice.reload();
    if (invoice.status !== 'open') throw new AppError('ERR_INVOICE_NOT_OPEN');
    if (value && value !== invoice.value) {
      throw new AppError('ERR_INVOICE_CHANGED', { values: { value: writeMoney(invoice.value) } });
    }
    await payInvoice(invoice, invoice);
    const [paid] = await viewInvoices(sql`id = ${id}`);
    if (!paid) throw new AppError('ERR_NO_INVOICE_FOUND');
    return paid;
  });
}
