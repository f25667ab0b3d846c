import type { HistoryImport } from '@balcao/contracts';
import { Connection, connectionService } from '../../channels/connections/index.ts';
import { underLease, type HistoryFile, type Lease, type Source } from '../../channels/transport/index.ts';
import { query, queryOne, sql, transaction } from '../../infra/database/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { DAY, fromNow } from '../../infra/runtime/index.ts';
import { unseal } from '../../infra/secrets/index.ts';

export async function readHistoryFile(fileId: number): Promise<HistoryFile | undefined> {
  const [file] = await query<{ sealedReference: Buffer; historyDays: number }>(sql`
    SELECT sealed_reference, history_days FROM history_files JOIN connections ON connections.id = connection_id
    WHERE history_files.id = ${fileId} AND state = 'waiting'`);
  if (!file) return undefined;
  const since = file.historyDays > 0 ? fromNow(-file.historyDays * DAY) : undefined;
  return { reference: unseal(file.sealedReference), since };
}

export const settleHistoryFile = (
  lease: Lease,
  fileId: number,
  state: 'imported' | 'failed',
): Promise<void> =>
  underLease(lease, async () => {
    await query(sql`
      UPDATE history_files SET state = ${state}, sealed_reference = CASE WHEN ${state === 'failed'} THEN sealed_reference END
      WHERE id = ${fileId}`);
    await showHistoryProgress(lease);
  });

/** No ticket of the history is announced by itself: screens read their lists again whenever this finds more. */
export const showHistoryProgress = (source: Source): Promise<void> =>
  transaction(async () => {
    const { id, history: before, historyDays } = await connectionService.find(source, source.connectionId);
    const summary = await queryOne<HistoryImport>(sql`
      SELECT count(*) FILTER (WHERE state = 'waiting') > 0 AS is_running,
        (array_agg(progress ORDER BY id DESC) FILTER (WHERE state <> 'waiting' AND progress IS NOT NULL))[1] AS progress,
        coalesce(sum(chats), 0) AS chats, coalesce(sum(messages), 0) AS messages,
        count(*) FILTER (WHERE state = 'failed') AS failed_files
      FROM history_files WHERE connection_id = ${id}`);
    await Connection.update({ history: historyDays > 0 ? summary : null }, { where: { id }, silent: true });
    await connectionService.announce(source, id);
    if (summary.messages > 0 && (summary.messages !== before?.messages || !summary.isRunning))
      askToRefetch(source.companyId);
  });
