import { RESOURCE_PAGE_SIZE, type ListQuery } from '@balcao/contracts';
import { lapseOf, TIME_ZONE } from '../../accounts/dueDates/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, anyOf, contains, query, sql, type Sql } from '../../infra/database/index.ts';
import type { Invoice, Offer } from './Invoice.ts';
import { reviewInvoices } from './issueInvoices.ts';

interface Row extends Offer, Pick<Invoice, 'id' | 'companyId' | 'dueDate' | 'status' | 'paidAt'> {
  companyName: string;
  isCompanyDeleted: boolean;
  strayValue: string;
  refundedValue: string;
  timeZone: string;
}

/** The open ones first, then the newest. */
export async function viewInvoices(condition: Sql, pageNumber = 1) {
  const rows = await query<Row>(sql`
    SELECT page.*, page.due_date::text, name AS company_name, plan_id IS NULL AS is_company_deleted, ${TIME_ZONE},
      (SELECT coalesce(sum(received - refunded), 0) FROM charges WHERE invoice_id = page.id AND NOT is_applied) AS stray_value,
      (SELECT coalesce(sum(refunded), 0) FROM charges WHERE invoice_id = page.id AND is_applied) AS refunded_value
    FROM (
      SELECT * FROM invoices WHERE ${condition}
        AND (status <> 'withdrawn' OR EXISTS (SELECT FROM charges WHERE invoice_id = invoices.id AND received > refunded))
      ORDER BY status <> 'open', id DESC LIMIT ${RESOURCE_PAGE_SIZE} OFFSET ${(pageNumber - 1) * RESOURCE_PAGE_SIZE}
    ) AS page JOIN companies ON companies.id = company_id
    ORDER BY status <> 'open', page.id DESC`);
  return rows.map((row) => ({ ...row, isOverdue: row.status === 'open' && lapseOf(row) !== undefined }));
}

/** By plan, by due date as it is shown, or by the number on the page or on a bank statement (`FATURA12`). */
const matching = (term: string) =>
  anyOf(
    contains(sql`detail`, term),
    sql`id::text = ${term.replace(/^(#|fatura\s*)/i, '')}`,
    /^\d*\/[\d/]*$/.test(term) && sql`strpos(to_char(due_date, 'DD/MM/YYYY'), ${term}) > 0`,
  );

export async function listInvoices(actor: Actor, { searchParam: term, pageNumber }: ListQuery) {
  await reviewInvoices(actor);
  return viewInvoices(allOf(sql`company_id = ${actor.companyId}`, !!term && matching(term)), pageNumber);
}

/** Every company's, for a super. */
export async function listHostedInvoices({ searchParam: term, pageNumber }: ListQuery) {
  await reviewInvoices();
  const named = (name: string) =>
    sql`company_id IN (SELECT id FROM companies WHERE ${contains(sql`name`, name)})`;
  return viewInvoices(allOf(!!term && anyOf(matching(term), named(term))), pageNumber);
}
