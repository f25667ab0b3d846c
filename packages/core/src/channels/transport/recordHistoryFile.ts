import { query, queryOne, sql } from '../../infra/database/index.ts';
import { defineEvent } from '../../infra/events/index.ts';
import { seal } from '../../infra/secrets/index.ts';
import type { HistoryNotice } from './channelEvents.ts';
import type { Lease } from './leases.ts';

export const historyOffered = defineEvent('connection.historyOffered');

export async function recordHistoryFile(lease: Lease, { reference, progress }: HistoryNotice): Promise<void> {
  const { connectionId, pairing } = lease;
  // Each pairing hands everything over again.
  await query(sql`DELETE FROM history_files WHERE connection_id = ${connectionId} AND pairing < ${pairing}`);
  const { id } = await queryOne<{ id: number }>(sql`
    INSERT INTO history_files (connection_id, pairing, sealed_reference, progress)
    VALUES (${connectionId}, ${pairing}, ${seal(reference)}, ${progress}) RETURNING id`);
  await historyOffered.emit(lease, { connectionId, fileId: id });
}
