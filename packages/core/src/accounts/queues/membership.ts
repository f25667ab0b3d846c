import { identifier, query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Queue } from './Queue.ts';

export const hasQueues = (member: { queues?: Queue[] }, queueIds: readonly number[]): boolean =>
  (member.queues ?? []).length === queueIds.length &&
  (member.queues ?? []).every(({ id }) => queueIds.includes(id));

/** Makes these the queues of a user or a connection. */
export async function setQueues(
  kind: 'user' | 'connection',
  { companyId, id }: { companyId: number; id: number },
  queueIds: number[],
): Promise<void> {
  if ((await Queue.count({ where: { companyId, id: queueIds } })) < queueIds.length) {
    throw new AppError('ERR_NO_QUEUE_FOUND', { field: 'queueIds' });
  }
  const [table, member] = [identifier(`${kind}_queues`), identifier(`${kind}_id`)];
  await query(sql`DELETE FROM ${table} WHERE ${member} = ${id}`);
  await query(sql`
    INSERT INTO ${table} (company_id, ${member}, queue_id) SELECT ${companyId}, ${id}, unnest(${queueIds}::bigint[])`);
}
