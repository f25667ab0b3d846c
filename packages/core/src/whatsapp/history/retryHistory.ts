import { assertReaches, connectionService } from '../../channels/connections/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { scheduleConnectionJob } from '../../infra/jobs/index.ts';
import { showHistoryProgress } from './historyFiles.ts';
import { importHistory } from './importHistory.ts';

export const retryHistory = (actor: UserActor, id: number) =>
  transaction(async () => {
    assertReaches(actor, await connectionService.find(actor, id));
    const files = await query<{ id: number }>(
      sql`UPDATE history_files SET state = 'waiting' WHERE connection_id = ${id} AND state = 'failed' RETURNING id`,
    );
    for (const file of files) await scheduleConnectionJob(id, importHistory, { fileId: file.id });
    if (files.length > 0) await showHistoryProgress({ companyId: actor.companyId, connectionId: id });
    return connectionService.present(actor, await connectionService.find(actor, id));
  });
