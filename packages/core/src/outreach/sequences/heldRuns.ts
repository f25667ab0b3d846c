import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { scheduleFollowUps } from './sendFollowUps.ts';
import { SequenceRun } from './Sequence.ts';

export async function releaseSequenceRuns(actor: Actor, sequenceId: number): Promise<void> {
  const connections = await query<{ id: number }>(sql`
    WITH released AS (UPDATE sequence_runs SET is_held = false WHERE sequence_id = ${sequenceId} AND is_held RETURNING connection_id)
    SELECT DISTINCT connection_id AS id FROM released`);
  for (const { id } of connections) await scheduleFollowUps(actor, id);
}

export async function discardSequenceRuns(_actor: Actor, sequenceId: number): Promise<void> {
  await SequenceRun.update(
    { isHeld: false, ending: 'stopped', dueAt: null },
    { where: { sequenceId, isHeld: true } },
  );
}
