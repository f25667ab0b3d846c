import type { Contact } from '../../contacts/records/index.ts';
import type { TicketMerge } from '../../inbox/tickets/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow } from '../../infra/runtime/index.ts';

const KEPT_FOR = 90 * DAY;

export const pruneUnanswered = defineJob({
  kind: 'recurring',
  name: 'pruneUnanswered',
  every: DAY,
  async run() {
    await query(sql`DELETE FROM unanswered_questions WHERE created_at < ${fromNow(-KEPT_FOR)}`);
  },
});

export async function moveUnanswered({ kept, absorbed }: TicketMerge): Promise<void> {
  await query(sql`UPDATE unanswered_questions SET ticket_id = ${kept.id} WHERE ticket_id = ${absorbed.id}`);
}

export async function exportUnanswered({
  contact,
  sections,
}: {
  contact: Contact;
  sections: Record<string, unknown>;
}) {
  const questions = await query(sql`
    SELECT protocol, question, asked.created_at FROM unanswered_questions AS asked JOIN tickets ON tickets.id = ticket_id
    WHERE contact_id = ${contact.id} ORDER BY asked.id`);
  if (questions.length > 0) sections['unanswered-questions'] = questions;
}
