/** By their job, since a company that is still being imported has no plan either. */
const PURGING = `SELECT company_id FROM jobs WHERE name = 'companyPurge'`;

export const workUnderWay = `
-- A bot that has never acted counts as stalled, and would lose its customer to a queue or an agent at once.
UPDATE bot_states SET state = state || jsonb_build_object('actedAt', floor(extract(epoch FROM updated_at) * 1000))
FROM tickets WHERE tickets.id = ticket_id AND chatbot AND state -> 'actedAt' IS NULL;

-- A purge now leaves the invoices and their company's row, so those that wait for one are closed as a deletion does today.
UPDATE invoices SET status = 'withdrawn' WHERE company_id IN (${PURGING}) AND status = 'open';
DELETE FROM invoices
WHERE company_id IN (${PURGING}) AND status = 'withdrawn' AND NOT EXISTS (SELECT FROM charges WHERE invoice_id = invoices.id);
UPDATE companies SET email = '', phone = '', schedules = '[]', billing_name = '', billing_document = '', address_zip_code = '',
  address_street = '', address_district = '', address_city = '', address_state = '', address_country = DEFAULT
WHERE id IN (${PURGING});
`;
