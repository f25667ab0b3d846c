import {
  centavosOf,
  fromCentavos,
  type ChangeQuery,
  type DealCriteria,
  type DealView,
} from '@balcao/contracts';
import { readChanges } from '../../accounts/crud/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { visibleTo } from '../../inbox/tickets/index.ts';
import type { Actor, Member, UserActor } from '../../infra/access/index.ts';
import { query, queryOne, Sql, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { daysInStage, dealsMeeting, isOverdueIn, openPeriod } from './dealConditions.ts';
import { dealsCountedFor, dealsVisibleTo } from './dealVisibility.ts';

const PAGE_SIZE = 40;

/** For a statement on `deals`. */
export const dealColumns = async (actor: Actor): Promise<Sql> => sql`
  deals.id, deals.external_id, title, deals.contact_id, value, items, deals.owner_id, deals.store_id, deals.pipeline_id, stage_id, next_step, next_step_on::text,
  deals.status, lost_reason, deals.origin, origin_name, decided_at, deals.created_at,
  ${daysInStage()} AS days_in_stage, ${isOverdueIn((await readSettings(actor)).timeZone)} AS is_overdue,
  coalesce((SELECT name FROM contacts WHERE id = deals.contact_id), '') AS contact_name,
  coalesce((SELECT name FROM users WHERE id = deals.owner_id), former_owner, '') AS owner_name,
  (SELECT name FROM stages WHERE id = stage_id) AS stage_name,
  (SELECT coalesce(sum(amount), 0) FROM deal_payments WHERE deal_id = deals.id) AS received`;

export const latestChatFor = (viewer: Member): Sql => sql`(
  SELECT uuid FROM tickets WHERE contact_id = deals.contact_id AND ${visibleTo(viewer)}
  ORDER BY status = 'closed', updated_at DESC LIMIT 1) AS ticket_uuid`;

/** For whoever has just saved it, and may thereby have given it away. */
export const viewDeal = async (actor: Actor, { id }: { id: number }): Promise<DealView> =>
  queryOne(sql`SELECT ${await dealColumns(actor)} FROM deals WHERE id = ${id}`);

export async function showDeal(viewer: Member, id: number) {
  const [found] = await query<DealView & { ticketUuid: string | null }>(
    sql`SELECT ${await dealColumns(viewer)}, ${latestChatFor(viewer)} FROM deals WHERE id = ${id} AND ${dealsVisibleTo(viewer)}`,
  );
  if (!found) throw new AppError('ERR_NO_DEAL_FOUND');
  return found;
}

export async function listDeals(
  viewer: Member,
  { pageNumber, ...criteria }: DealCriteria & { pageNumber: number },
) {
  const matching = await dealsMeeting(viewer, criteria);
  const skipped = (pageNumber - 1) * PAGE_SIZE;
  const order = sql`ORDER BY deals.created_at DESC, deals.id DESC`;
  const columns = await dealColumns(viewer);
  const amount =
    criteria.figure === 'received'
      ? sql`(SELECT sum(amount) FROM (${(await openPeriod(viewer, criteria)).payments}) AS payments WHERE deal_id = deals.id)`
      : sql`value`;
  const [deals, totals] = await Promise.all([
    query<DealView>(sql`
      SELECT ${columns} FROM deals
      WHERE id IN (SELECT id FROM deals WHERE ${matching} ${order} LIMIT ${PAGE_SIZE} OFFSET ${skipped}) ${order}`),
    queryOne<{ count: number; total: string }>(
      sql`SELECT count(*), coalesce(sum(${amount}), 0) AS total FROM deals WHERE ${matching}`,
    ),
  ]);
  return { deals, ...totals, hasMore: skipped + PAGE_SIZE < totals.count };
}

export async function listChangedDeals(viewer: Member, request: DealCriteria & ChangeQuery) {
  const matching = await dealsMeeting(viewer, request, { evenWithoutContact: true });
  const { ids, ...page } = await readChanges(viewer, 'deals', matching, request);
  const deals = await query<DealView>(
    sql`SELECT ${await dealColumns(viewer)} FROM deals WHERE id = ANY(${ids}) ORDER BY array_position(${ids}::bigint[], id)`,
  );
  const total = fromCentavos(deals.reduce((sum, { value }) => sum + centavosOf(value), 0));
  return { deals, count: deals.length, total, ...page };
}

/** In each stage, the last to come is first. */
export async function readDealBoard(
  viewer: UserActor,
  pipelineId: number,
  { pageSize, ...criteria }: DealCriteria & { pageSize: number },
) {
  const inStage = sql`
    FROM deals WHERE stage_id = stages.id AND deals.status = 'open' AND ${await dealsMeeting(viewer, criteria)}`;
  const ours = sql`stages.pipeline_id = ${pipelineId} AND stages.company_id = ${viewer.companyId} AND NOT is_removed`;
  const order = sql`ORDER BY stage_since DESC, deals.id DESC`;
  const columns = await dealColumns(viewer);
  const [deals, stages] = await Promise.all([
    query<DealView>(sql`
      SELECT ${columns} FROM deals
      WHERE id = ANY(ARRAY(SELECT first.id FROM stages, LATERAL (SELECT deals.id ${inStage} ${order} LIMIT ${pageSize}) AS first WHERE ${ours})) ${order}`),
    query<{ id: number; name: string; count: number; total: string }>(sql`
      SELECT id, name, count, total FROM stages, LATERAL (SELECT count(*), coalesce(sum(value), 0) AS total ${inStage}) AS totals
      WHERE ${ours} ORDER BY place`),
  ]);
  if (stages.length === 0) throw new AppError('ERR_NO_PIPELINE_FOUND');
  return {
    stages: stages.map((stage) => ({ ...stage, deals: deals.filter(({ stageId }) => stageId === stage.id) })),
  };
}

export async function listLossReasons(viewer: Member): Promise<string[]> {
  const reasons = await query<{ name: string }>(sql`
    SELECT min(lost_reason) AS name FROM (
      SELECT lost_reason FROM deals WHERE ${dealsCountedFor(viewer)} AND lost_reason <> '' AND decided_at IS NOT NULL
      ORDER BY decided_at DESC LIMIT 1000) AS recent
    GROUP BY fold(lost_reason) ORDER BY count(*) DESC, name LIMIT 8`);
  return reasons.map(({ name }) => name);
}
