import type { LaneQuery } from '@balcao/contracts';
import type { Actor, UserActor } from '../access/index.ts';
import { allOf, sql } from '../database/index.ts';
import { Tag, tagService } from '../tags/index.ts';
import { hasTag, matching, pageOfTickets } from '../tickets/index.ts';

export const listLanes = ({ companyId }: Actor): Promise<Tag[]> =>
  Tag.unscoped().findAll({ where: { companyId, kanban: 1 }, order: ['id'] });

const inNoLane = sql`NOT EXISTS (
  SELECT FROM ticket_tags JOIN tags ON tags.id = tag_id WHERE ticket_id = tickets.id AND kanban = 1)`;

export async function listCards(actor: UserActor, { lane, queueIds, ...paging }: LaneQuery) {
  const inLane =
    lane === 'none' ? inNoLane : lane !== undefined && hasTag((await tagService.find(actor, lane)).id);
  const visible = await matching(actor, { showAll: true, queueIds });
  return pageOfTickets(allOf(visible, sql`status <> 'closed'`, inLane), { ...paging, sort: 'recent' });
}
