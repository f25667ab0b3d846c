import { LOG_DAYS, LOG_PAGE_SIZE } from '@balcao/contracts';
import { Op } from 'sequelize';
import { nameContacts } from '../../automation/index.ts';
import type { Contact, ContactMerge } from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, HOUR } from '../../infra/runtime/index.ts';
import { SequenceRun } from './Sequence.ts';
import { sequenceService } from './sequenceService.ts';

export async function readSequenceLog(reader: UserActor, id: number, pageNumber: number) {
  await sequenceService.find(reader, id);
  const rows = await query<
    Pick<SequenceRun, 'contactId' | 'stepsDone' | 'dueAt' | 'ending' | 'failure'> & { startedAt: Date }
  >(sql`
    SELECT contact_id, created_at AS started_at, steps_done, due_at, ending, failure,
      (SELECT max(id) FROM tickets WHERE (contact_id, connection_id) = (runs.contact_id, runs.connection_id)) AS ticket_id
    FROM sequence_runs AS runs WHERE sequence_id = ${id}
    ORDER BY id DESC LIMIT ${LOG_PAGE_SIZE + 1} OFFSET ${(pageNumber - 1) * LOG_PAGE_SIZE}`);
  return {
    entries: await nameContacts(reader, rows.slice(0, LOG_PAGE_SIZE)),
    hasMore: rows.length > LOG_PAGE_SIZE,
  };
}

export const pruneSequenceRuns = defineJob({
  kind: 'recurring',
  name: 'pruneSequenceRuns',
  every: HOUR,
  async run() {
    await SequenceRun.destroy({
      where: { ending: { [Op.ne]: null }, updatedAt: { [Op.lt]: fromNow(-LOG_DAYS * DAY) } },
    });
  },
});

/** Where both are in one sequence, the kept contact's run goes on. */
export async function mergeSequenceRunsOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(sql`
    DELETE FROM sequence_runs WHERE contact_id = ${absorbed.id} AND ending IS NULL
      AND sequence_id IN (SELECT sequence_id FROM sequence_runs WHERE contact_id = ${kept.id} AND ending IS NULL)`);
  await query(sql`UPDATE sequence_runs SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
}

export async function exportSequenceRunsOf({
  contact,
  sections,
}: {
  contact: Contact;
  sections: Record<string, unknown>;
}) {
  const runs = await query(sql`
    SELECT name AS sequence, sequence_runs.created_at AS started_at, steps_done, ending
    FROM sequence_runs JOIN sequences ON sequences.id = sequence_id WHERE contact_id = ${contact.id} ORDER BY sequence_runs.id`);
  if (runs.length > 0) sections.sequences = runs;
}
