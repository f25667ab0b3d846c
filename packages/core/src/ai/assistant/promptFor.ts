import type { Ticket } from '../../inbox/tickets/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Prompt, promptService } from '../prompts/index.ts';

export const hasAssistant = async ({ companyId }: Actor): Promise<boolean> =>
  (await Prompt.count({ where: { companyId } })) > 0;

/** That of the ticket's queue, one that hands over to that queue, that of its connection, or else the oldest. */
export async function promptFor(actor: Actor, { queueId, connectionId }: Ticket): Promise<Prompt> {
  const [nearest] = await query<{ id: number }>(sql`
    SELECT id FROM prompts WHERE company_id = ${actor.companyId}
    ORDER BY id IN (SELECT prompt_id FROM queues WHERE id = ${queueId}) IS TRUE DESC,
      (queue_id = ${queueId}) IS TRUE DESC,
      id IN (SELECT prompt_id FROM connections WHERE id = ${connectionId}) IS TRUE DESC, id
    LIMIT 1`);
  if (!nearest) throw new AppError('ERR_AI_NOT_SET_UP');
  return promptService.find(actor, nearest.id);
}
