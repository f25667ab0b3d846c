import { Contact, type ContactMerge } from '../../contacts/records/index.ts';
import type { TicketMerge } from '../../inbox/tickets/index.ts';
import { query, sql } from '../../infra/database/index.ts';

// Money stays on record, and is still followed, when its contact goes.

export async function keepChargesOfContact({ id }: Contact): Promise<void> {
  await query(sql`UPDATE customer_charges SET description = '' WHERE contact_id = ${id}`);
}

export async function mergeChargesOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(sql`UPDATE customer_charges SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
}

export async function mergeTicketCharges({ kept, absorbed }: TicketMerge): Promise<void> {
  await query(sql`UPDATE customer_charges SET ticket_id = ${kept.id} WHERE ticket_id = ${absorbed.id}`);
}

export async function exportChargesOf({
  contact,
  sections,
}: {
  contact: Contact;
  sections: Record<string, unknown>;
}): Promise<void> {
  const charges = await query(sql`
    SELECT value, description, status, received, refunded, paid_at, created_at FROM customer_charges
    WHERE contact_id = ${contact.id} AND code <> '' ORDER BY id`);
  if (charges.length > 0) sections.charges = charges;
}
