import type { LaneQuery } from '@balcao/contracts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { allOf, findOwned, sql } from '../../infra/database/index.ts';
import { Tag } from '../tags/index.ts';
import { matching, pageOfTickets } from '../tickets/index.ts';

export const listLanes = ({ companyId }: Actor): Promise<Tag[]> =>
  Tag.unscoped().findAll({ where: { companyId, kanban: 1 }, order: ['id'] });

const findLane = ({ companyId }: Actor, id: number) =>
  findOwned(Tag.unscoped(), { companyId, id }, 'ERR_NO_TAG_FOUND');

const inNoLane = ({ companyId }: Actor) =>
  sql`NOT tag_ids && ARRAY(SELECT id FROM tags WHERE company_id = ${companyId} AND kanban = 1)`;

export async function listCards(actor: UserActor, { lane, queueIds, ...paging }: LaneQuery) {
  const { place } = await matching(actor, { showAll: true, queueIds });
  const criteria = {
    // Named, so that the tallies' index passes over the resolved ones.
    place: allOf(place, sql`status IN ('pending', 'open')`),
    tagIds: typeof lane === 'number' ? [(await findLane(actor, lane)).id] : [],
    further: lane === 'none' ? [inNoLane(actor)] : [],
  };
  return pageOfTickets(criteria, { ...paging, sort: 'recent' });
}
