import { checklistSteps, type Checklist, type ChecklistStep } from '@balcao/contracts';
import type { AgentReply } from '../../inbox/tickets/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';

export async function readChecklist({ companyId }: Actor): Promise<Checklist> {
  const ours = sql`company_id = ${companyId}`;
  const facts = await queryOne<Record<ChecklistStep | 'isOver', boolean>>(sql`
    SELECT EXISTS (SELECT FROM queues WHERE ${ours}) AS queue,
      EXISTS (SELECT FROM connections WHERE ${ours} AND status = 'CONNECTED') AS connection,
      (SELECT count(*) > 1 FROM users WHERE ${ours}) AS teammate,
      EXISTS (SELECT FROM tickets WHERE ${ours} AND (origin = 'customer' OR (origin <> 'history' AND waiting_since IS NOT NULL))) AS received,
      EXISTS (SELECT FROM rounds WHERE ${ours} AND replied_at IS NOT NULL) AS answered,
      EXISTS (SELECT FROM ended_checklists WHERE ${ours}) AS is_over`);
  return { done: checklistSteps.filter((step) => facts[step]), isOver: facts.isOver };
}

export async function endChecklist({ companyId }: Actor): Promise<void> {
  const ended = await query(
    sql`INSERT INTO ended_checklists VALUES (${companyId}) ON CONFLICT DO NOTHING RETURNING company_id`,
  );
  if (ended.length > 0)
    publish('checklist', { companyId, rooms: [room.holders('settings.manage')] }, { action: 'update' });
}

export const completeChecklist = ({ ticket }: AgentReply): Promise<void> => endChecklist(systemOf(ticket));
