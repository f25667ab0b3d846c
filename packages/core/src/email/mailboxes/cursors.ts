import { underLease, writeChannelState, type Lease } from '../../channels/transport/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';

/** How far a mailbox has been read. */
export interface MailboxCursor {
  lastUid: number;
  /** The server has numbered its mail anew, and what lies up to this UID may be old or read already. */
  rescansUntil: number;
  /** When the mailbox was first connected. Nothing older is read. */
  startedAt: Date;
  /** When the latest mail that was read had come. */
  readAt: Date;
  /** Mail from before this may have been answered by the install that the backup was of. */
  restoredAt: Date | null;
}

interface Numbering {
  address: string;
  /** While it stays the same, so do the UIDs. */
  validity: string;
  highestUid: number;
}

/** A mailbox that is new here starts after all that it holds. */
export const openMailboxCursor = (
  lease: Lease,
  { address, validity, highestUid }: Numbering,
): Promise<MailboxCursor> =>
  underLease(lease, async () => {
    const own = sql`connection_id = ${lease.connectionId}`;
    await query(sql`DELETE FROM mailbox_cursors WHERE ${own} AND address <> ${address}`);
    await query(sql`
      INSERT INTO mailbox_cursors (connection_id, address, validity, last_uid, rescans_until, started_at, read_at)
      VALUES (${lease.connectionId}, ${address}, ${validity}, ${highestUid}, 0, ${now()}, ${now()})
      ON CONFLICT (connection_id) DO UPDATE SET validity = excluded.validity, last_uid = 0, rescans_until = excluded.last_uid
      WHERE mailbox_cursors.validity <> excluded.validity`);
    return queryOne(
      sql`SELECT last_uid, rescans_until, started_at, read_at, restored_at FROM mailbox_cursors WHERE ${own}`,
    );
  });

/** Those of these digests that a stored mail had. */
export async function findSeenMails({ connectionId }: Lease, digests: string[]): Promise<string[]> {
  const rows = await query<{ digest: string }>(
    sql`SELECT digest FROM seen_mails WHERE connection_id = ${connectionId} AND digest = ANY(${digests})`,
  );
  return rows.map(({ digest }) => digest);
}

export interface FetchedMail {
  /** The first is the whole mail's. */
  digests: [string, ...string[]];
  payload: Buffer;
  fileIds: number[];
  arrivedAt: Date;
}

/** Moves past a UID, and stores its mail as an arrival in the same transaction. */
export const advanceMailboxCursor = (lease: Lease, uid: number, mail?: FetchedMail): Promise<void> =>
  underLease(lease, async () => {
    const { connectionId, companyId } = lease;
    await query(sql`
      UPDATE mailbox_cursors SET last_uid = ${uid},
        read_at = greatest(read_at, CASE WHEN ${uid} > rescans_until THEN ${mail?.arrivedAt}::timestamptz END)
      WHERE connection_id = ${connectionId}`);
    if (!mail) return;
    const { digests, payload, fileIds } = mail;
    await writeChannelState(lease, [], [{ digest: digests[0], payload }]);
    await query(sql`
      WITH seen AS (INSERT INTO seen_mails SELECT ${connectionId}, unnest(${digests}::text[]) ON CONFLICT DO NOTHING)
      INSERT INTO arrival_files (company_id, file_id, arrival_id)
      SELECT ${companyId}, unnest(${fileIds}::bigint[]), id FROM arrivals WHERE connection_id = ${connectionId} AND digest = ${digests[0]}`);
  });
