import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { publishInvoicesChanged } from './issueInvoices.ts';

/** For a company that is being deleted. What was paid stays, and so does an invoice whose Pix code still may be. */
export async function closeAccount({ companyId }: Actor): Promise<void> {
  const owned = sql`company_id = ${companyId}`;
  await query(sql`UPDATE invoices SET status = 'withdrawn' WHERE ${owned} AND status = 'open'`);
  await query(sql`
    DELETE FROM invoices
    WHERE ${owned} AND status = 'withdrawn' AND NOT EXISTS (SELECT FROM charges WHERE invoice_id = invoices.id)`);
  await query(sql`
    UPDATE companies SET billing_name = '', billing_document = '', address_zip_code = '', address_street = '',
      address_district = '', address_city = '', address_state = '', address_country = DEFAULT
    WHERE id = ${companyId}`);
  publishInvoicesChanged(companyId);
}
