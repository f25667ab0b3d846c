import { query, sql } from '../database/index.ts';
import { signal } from '../live/index.ts';
import { backOff, fromNow, HOUR, now } from '../runtime/index.ts';

/** Work that needs a connection's live link, so that only its holder can do it, and only while it is online. */
export interface Errands {
  downloadMedia: { messageId: number };
  markRead: { contactId: number; messageIds: number[] };
  readProfile: { contactId: number };
  syncBlock: { contactId: number };
  syncTemplates: object;
}

export type ErrandKind = keyof Errands;

export interface Errand<Kind extends ErrandKind = ErrandKind> {
  id: number;
  kind: Kind;
  payload: Errands[Kind];
  failures: number;
}

export async function addErrand<Kind extends ErrandKind>(
  connectionId: number,
  kind: Kind,
  payload: Errands[Kind],
) {
  await query(
    sql`INSERT INTO errands (connection_id, kind, payload) VALUES (${connectionId}, ${kind}, ${JSON.stringify(payload)})`,
  );
  signal('errandsDue', { connectionId });
}

/** Meta limits these calls. Two in line are enough: one that may be under way, and one that will see every change. */
export async function planTemplateSync(connectionId: number): Promise<void> {
  const planned = await query(
    sql`SELECT FROM errands WHERE connection_id = ${connectionId} AND kind = 'syncTemplates'`,
  );
  if (planned.length < 2) await addErrand(connectionId, 'syncTemplates', {});
}

/** The oldest of each kind, as many as there is room for. */
export const dueErrands = (
  connectionId: number,
  busyIds: number[],
  room: [ErrandKind, number][],
): Promise<Errand[]> =>
  query(sql`
    SELECT due.* FROM unnest(${room.map(([kind]) => kind)}::text[], ${room.map(([, free]) => free)}::integer[]) AS room (kind, free),
    LATERAL (
      SELECT id, kind, payload, failures FROM errands
      WHERE connection_id = ${connectionId} AND kind = room.kind AND due_at <= ${now()} AND id <> ALL(${busyIds})
      ORDER BY id LIMIT free
    ) AS due`);

export async function finishErrand({ id }: Errand): Promise<void> {
  await query(sql`DELETE FROM errands WHERE id = ${id}`);
}

export async function postponeErrand({ id, failures }: Errand): Promise<void> {
  await query(
    sql`UPDATE errands SET failures = failures + 1, due_at = ${fromNow(backOff(failures + 1, HOUR))} WHERE id = ${id}`,
  );
}
