import { defaultSettings, INVOICE_DAYS, recurrenceMonths, todayIn, type Recurrence } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { MINUTE, now } from '../../infra/runtime/index.ts';
import { mailInvoice } from './billingMail.ts';
import { Invoice } from './Invoice.ts';

const AT_A_TIME = 100;

interface Difference {
  companyId: number;
  invoiceId: number | null;
  isOwed: boolean;
  detail: string;
  value: string;
  recurrence: Recurrence;
  dueDate: string;
}

/** The companies whose open invoice, or lack of one, is not what their plan and due date call for. */
const differences = (companyId?: number) =>
  query<Difference>(sql`
    WITH owed AS (
      SELECT companies.id AS company_id, plans.name AS detail, recurrence, due_date,
        plans.value * (${JSON.stringify(recurrenceMonths)}::jsonb ->> recurrence)::integer AS value,
        active AND plans.value > 0
          AND (due_date < ${todayIn(defaultSettings.timeZone, now())}::date + ${INVOICE_DAYS}::integer) IS TRUE AS is_owed
      FROM companies JOIN plans ON plans.id = plan_id
      WHERE ${companyId ? sql`companies.id = ${companyId}` : sql`true`}
    )
    SELECT owed.company_id, invoices.id AS invoice_id, is_owed, owed.detail, owed.value, owed.recurrence, owed.due_date::text
    FROM owed LEFT JOIN invoices ON invoices.company_id = owed.company_id AND status = 'open'
    WHERE CASE WHEN is_owed
      THEN (owed.detail, owed.value, owed.recurrence, owed.due_date)
        IS DISTINCT FROM (invoices.detail, invoices.value, invoices.recurrence, invoices.due_date)
      ELSE invoices.id IS NOT NULL END
    LIMIT ${AT_A_TIME}`);

export function publishInvoicesChanged(companyId: number): void {
  publish('invoice', { companyId, rooms: [room.holders('billing.pay'), room.locked] }, { action: 'change' });
  publish('hostedInvoice', { companyId: null, rooms: [room.supers] }, { action: 'change' });
}

/** Issues, amends or withdraws the open invoice of one company, or of all. Whoever shows invoices calls it first. */
export async function reviewInvoices(only?: Actor, { isQuiet = false } = {}): Promise<void> {
  for (const { companyId } of await differences(only?.companyId)) {
    await withCompanyLock({ companyId }, async () => {
      // Read again under the lock: a payment may have come in between.
      for (const difference of await differences(companyId)) await amend(difference, isQuiet);
    });
  }
}

async function amend(
  { companyId, invoiceId: id, isOwed, ...terms }: Difference,
  isQuiet: boolean,
): Promise<void> {
  if (id) await Invoice.update(isOwed ? terms : { status: 'withdrawn' }, { where: { id } });
  else {
    const invoice = await Invoice.create({ companyId, ...terms });
    if (!isQuiet) await mailInvoice(invoice);
  }
  publishInvoicesChanged(companyId);
}

export const issueInvoices = defineJob({
  kind: 'recurring',
  name: 'issueInvoices',
  every: MINUTE,
  run: () => reviewInvoices(),
});
