import type { EventName } from '@balcao/contracts';
import { personIdOf, type Actor } from '../access/index.ts';
import { deferWrite, prepared, query, sql, writeDeferred } from '../database/index.ts';
import { defineJob } from '../jobs/index.ts';
import { signal } from '../realtime/index.ts';
import { DAY, fromNow, MINUTE, now } from '../runtime/index.ts';
import type { Origin } from './cause.ts';
import { jobsForAdded } from './followEvents.ts';

export const EVENTS_KEPT_FOR = 30 * DAY;
const PRUNED_AT_A_TIME = 50_000;

export interface EventInfo extends Origin {
  name: EventName;
  actor: Actor;
}

async function insertEvents(rows: object[]): Promise<void> {
  const jobs = await query<{ dueAt: Date }>(
    prepared(sql`
      WITH added AS (
        INSERT INTO events (company_id, name, occurred_at, cause, depth, user_id, contact_id, data)
        SELECT * FROM json_to_recordset(${JSON.stringify(rows)}) AS given (
          "companyId" bigint, name text, at timestamptz, cause text, depth integer, "userId" bigint, "contactId" bigint, data jsonb)
        RETURNING id, company_id, name, occurred_at, contact_id, data)
      INSERT INTO jobs (company_id, name, payload, due_at) ${jobsForAdded()} RETURNING due_at`),
  );
  if (jobs.some(({ dueAt }) => dueAt <= now())) signal('jobsDue', {});
}

/** The contact's id has a column of its own, so that a merge and an erasure find it. */
export function recordEvent({ actor, ...event }: EventInfo, kept: object): void {
  const { contactId, ...data }: { contactId?: number | null } = kept;
  deferWrite(insertEvents, {
    ...event,
    companyId: actor.companyId,
    userId: personIdOf(actor),
    contactId,
    at: now(),
    data,
  });
}

interface ContactRef {
  companyId: number;
  id: number;
}

export async function deleteEventsOf({ companyId, id }: ContactRef): Promise<void> {
  await writeDeferred();
  await query(sql`DELETE FROM events WHERE company_id = ${companyId} AND contact_id = ${id}`);
}

export async function mergeEventsOf({
  kept,
  absorbed,
}: Record<'kept' | 'absorbed', ContactRef>): Promise<void> {
  await writeDeferred();
  await query(
    sql`UPDATE events SET contact_id = ${kept.id} WHERE company_id = ${kept.companyId} AND contact_id = ${absorbed.id}`,
  );
}

export const pruneEvents = defineJob({
  kind: 'recurring',
  name: 'pruneEvents',
  every: MINUTE,
  async run() {
    await query(sql`
      DELETE FROM events WHERE id = ANY(ARRAY(
        SELECT id FROM events WHERE occurred_at < ${fromNow(-EVENTS_KEPT_FOR)} LIMIT ${PRUNED_AT_A_TIME}))`);
  },
});
