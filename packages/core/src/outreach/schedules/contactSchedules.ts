import type { Contact, ContactMerge } from '../../contacts/records/index.ts';
import type { Member } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { shownTo } from './findSchedules.ts';
import { Schedule } from './Schedule.ts';

export async function mergeSchedulesOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await Schedule.update({ contactId: kept.id }, { where: { contactId: absorbed.id } });
}

/** A merge or a new number would send them to somebody else. */
export async function refuseHiddenSchedules({
  actor,
  contactIds,
}: {
  actor: Member;
  contactIds: number[];
}): Promise<void> {
  const hidden = await query(sql`
    SELECT FROM schedules WHERE contact_id = ANY(${contactIds}) AND status <> 'ENVIADA' AND (${shownTo(actor)}) IS NOT TRUE LIMIT 1`);
  if (hidden.length > 0) throw new AppError('ERR_HIDDEN_SCHEDULE');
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
