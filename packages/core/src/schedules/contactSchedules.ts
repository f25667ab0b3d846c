import type { Contact, ContactMerge } from '../contacts/index.ts';
import { query, sql } from '../database/index.ts';
import { Schedule } from './Schedule.ts';

export async function mergeSchedulesOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await Schedule.update({ contactId: kept.id }, { where: { contactId: absorbed.id } });
}

export async function exportSchedules({
  contact,
  sections,
}: {
  contact: Contact;
  sections: Record<string, unknown>;
}) {
  const planned = await query(sql`
    SELECT body, send_at, sent_at, status FROM schedules WHERE contact_id = ${contact.id} ORDER BY send_at, id`);
  if (planned.length > 0) sections.schedules = planned;
}
