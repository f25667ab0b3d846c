// Whether a sequence has had to stop by some instant. It is read from history, so it also serves a rehearsal.
import type { SequenceStop, SkipReason } from '@balcao/contracts';
import { firstOf, isWindowClosed, readSendingPolicy } from '../../automation/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import type { Sequence, SequenceRun } from './Sequence.ts';

export interface Span {
  contactId: number;
  connectionId: number | null;
  since: Date;
  until: Date;
}

export interface Standing {
  stop: SkipReason | null;
  isWindowClosed: boolean;
}

/** Whether a customer's message, outside any group, reached us in that time. WhatsApp's own time for it may be well before. */
export const hasWritten = (contactId: Sql, since: Sql, until: Sql): Sql => sql`EXISTS (
  SELECT FROM messages JOIN tickets ON tickets.id = messages.ticket_id AND tickets.contact_id = messages.contact_id
  WHERE messages.contact_id = ${contactId} AND NOT details ? 'fromHistory'
    AND messages.created_at > ${since} AND messages.created_at <= ${until})`;

const stops: Record<SequenceStop, Sql> = {
  answered: hasWritten(sql`contacts.id`, sql`span.since`, sql`span.until`),
  paid: sql`EXISTS (SELECT FROM customer_charges WHERE contact_id = contacts.id AND paid_at > span.since AND paid_at <= span.until)`,
  sold: sql`EXISTS (
    SELECT FROM deals WHERE contact_id = contacts.id AND status = 'won' AND decided_at > span.since AND decided_at <= span.until)`,
};

/** For each span, in their order. */
export async function readStandings(
  actor: Actor,
  stopsOn: SequenceStop[],
  spans: Span[],
): Promise<Standing[]> {
  const stop = firstOf([
    ['gone', sql`contacts.id IS NULL`],
    ['blocked', sql`contacts.is_blocked`],
    ['optedOut', (await readSendingPolicy(actor)).isOptedOut],
    ...(Object.entries(stops) as [SequenceStop, Sql][]).filter(([name]) => stopsOn.includes(name)),
  ]);
  const rows = spans.map((span, place) => ({ ...span, place }));
  return query(sql`
    SELECT ${stop} AS stop, ${await isWindowClosed(actor, sql`span."connectionId"`, sql`span.until`)} AS is_window_closed
    FROM json_to_recordset(${JSON.stringify(rows)})
      AS span (place integer, "contactId" bigint, "connectionId" bigint, since timestamptz, until timestamptz)
    LEFT JOIN contacts ON contacts.id = span."contactId" ORDER BY place`);
}

export async function standingOf(sequence: Sequence, run: SequenceRun): Promise<Standing> {
  const { companyId, contactId, connectionId, createdAt: since } = run;
  const spans = [{ contactId, connectionId, since, until: now() }];
  const [standing] = (await readStandings({ companyId }, sequence.stopsOn, spans)) as [Standing];
  return sequence.isOn ? standing : { ...standing, stop: 'turnedOff' };
}
