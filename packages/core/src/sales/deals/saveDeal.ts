import { can, readMoney, totalOfItems, type DealChanges, type DealDraft } from '@balcao/contracts';
import { Transaction } from 'sequelize';
import { assertOwned } from '../../accounts/crud/index.ts';
import { readMember } from '../../accounts/roles/index.ts';
import { storeAt } from '../../accounts/stores/index.ts';
import { findContact } from '../../contacts/records/index.ts';
import { runAction, visibleTo } from '../../inbox/tickets/index.ts';
import { isUser, personIdOf, type Actor, type Member, type UserActor } from '../../infra/access/index.ts';
import { query, Sql, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { latestOriginOf } from '../origins/index.ts';
import { firstStageOf, PipelineStage } from '../pipelines/index.ts';
import { Deal, dealEvents, publishDeal } from './Deal.ts';
import { lockVisibleDeal } from './dealVisibility.ts';

/** Beside what a user may give, what other modules know of a deal. */
export type DealEdit = DealChanges & Partial<Pick<Deal, 'externalId' | 'sellerId' | 'offeredAt'>>;

export const createDeal = (actor: Actor, { contactId, ...draft }: DealDraft & DealEdit): Promise<Deal> =>
  transaction(async () => {
    const contact = await findContact(actor, contactId);
    const [latest] = await query<{ storeId: number | null }>(sql`
      SELECT ${storeAt(sql`tickets.queue_id`, sql`tickets.connection_id`)} AS store_id FROM tickets
      WHERE contact_id = ${contactId} ORDER BY status = 'closed', id DESC LIMIT 1`);
    const deal = Deal.build({
      companyId: actor.companyId,
      contactId,
      status: 'open',
      items: [],
      visitedStageIds: [],
      storeId: latest?.storeId ?? contact.storeId,
      ...(await latestOriginOf(contactId)),
    });
    const ownerId = isUser(actor) && can(actor, 'deals.manage') ? personIdOf(actor) : undefined;
    return saveDeal(actor, deal, {
      ownerId: ownerId ?? null,
      ...draft,
      stageId: draft.stageId ?? (await firstStageOf(actor)).id,
    });
  });

/** The one way to change a deal. Takes a locked or a new one, in a transaction. */
export async function saveDeal(
  actor: Actor,
  deal: Deal,
  { stageId, ownerId, status, value, ...changes }: DealEdit,
): Promise<Deal> {
  const [isNew, before] = [deal.isNewRecord, { stageId: deal.stageId, status: deal.status }];
  if (changes.storeId !== deal.storeId) await assertOwned(actor, { storeId: changes.storeId });
  if (ownerId !== undefined && ownerId !== deal.ownerId) await setOwner(actor, deal, ownerId);
  deal.set(changes);
  if (deal.externalId && deal.changed('externalId')) await assertExternalIdFree(deal);
  setValue(deal, value);
  if (status && status !== deal.status) deal.set({ status, decidedAt: status === 'open' ? null : now() });
  if (deal.status !== 'lost') deal.lostReason = '';
  if (stageId && stageId !== deal.stageId) await enterStage(actor, deal, stageId);
  else if (status === 'open' && before.status !== 'open')
    await enterStage(actor, deal, await stageToReopenIn(actor, deal));
  await deal.save();

  publishDeal(deal, isNew ? 'create' : 'update');
  if (isNew) await dealEvents.created.emit(actor, { deal });
  else if (deal.stageId !== before.stageId) await dealEvents.moved.emit(actor, { deal });
  if (deal.status !== before.status)
    await dealEvents[deal.status === 'open' ? 'reopened' : deal.status].emit(actor, { deal });
  return deal;
}

async function assertExternalIdFree({ companyId, externalId }: Deal): Promise<void> {
  if ((await Deal.count({ where: { companyId, externalId } })) > 0)
    throw new AppError('ERR_DUPLICATED_EXTERNAL_ID', { field: 'externalId' });
}

function setValue(deal: Deal, given?: string): void {
  const value = deal.items.length > 0 ? readMoney(totalOfItems(deal.items)) : (given ?? deal.value ?? '0.00');
  if (!value) throw new AppError('ERR_DEAL_TOO_LARGE');
  if (given && given !== value) throw new AppError('ERR_DEAL_HAS_ITEMS', { field: 'value' });
  deal.value = value;
}

async function setOwner(actor: Actor, deal: Deal, ownerId: number | null): Promise<void> {
  await assertOwned(actor, { ownerId });
  const owner = await readMember(actor, ownerId);
  if (ownerId && !(owner && can(owner, 'deals.manage')))
    throw new AppError('ERR_OWNER_HAS_NO_DEALS', { field: 'ownerId' });
  deal.set({ ownerId, sellerId: (await sellerOfUser(actor, ownerId))?.sellerId ?? null });
}

/** The seller who has a user's e-mail. */
export async function sellerOfUser({ companyId }: Actor, userId: number | null) {
  const [seller] = await query<{ sellerId: number; storeId: number | null }>(sql`
    SELECT id AS seller_id, store_id FROM sellers
    WHERE company_id = ${companyId} AND is_active AND lower(email) = (SELECT email FROM users WHERE id = ${userId})
    ORDER BY id LIMIT 1`);
  return seller;
}

async function enterStage({ companyId }: Actor, deal: Deal, id: number): Promise<void> {
  // The lock keeps the stage from being deleted under it.
  const stage = await PipelineStage.findOne({
    where: { companyId, id, isRemoved: false },
    lock: Transaction.LOCK.SHARE,
  });
  if (!stage) throw new AppError('ERR_NO_STAGE_FOUND', { field: 'stageId' });
  const visited = stage.pipelineId === deal.pipelineId ? deal.visitedStageIds.map(Number) : [];
  deal.set({
    stageId: id,
    pipelineId: stage.pipelineId,
    stageSince: now(),
    visitedStageIds: [...new Set([...visited, id])].toSorted((a, b) => a - b),
  });
}

const stageToReopenIn = async (actor: Actor, { stageId }: Deal): Promise<number> =>
  ((await PipelineStage.findOne({ where: { id: stageId, isRemoved: false } })) ?? (await firstStageOf(actor)))
    .id;

export const updateDeal = (actor: Actor, id: number, changes: DealEdit): Promise<Deal> =>
  transaction(async () => saveDeal(actor, await lockVisibleDeal(actor, id), changes));

export const handOnDeal = (actor: UserActor, id: number, userId: number): Promise<Deal> =>
  transaction(async () => {
    const deal = await updateDeal(actor, id, { ownerId: userId });
    for (const ticket of await query<{ id: number }>(
      sql`SELECT id FROM tickets WHERE contact_id = ${deal.contactId} AND ${awaitsAnswer(actor)}`,
    ))
      await runAction(actor, 'ticket.assign', ticket.id, { userId });
    return deal;
  });

/** A condition on `tickets`. */
export const awaitsAnswer = (viewer: Member): Sql =>
  sql`status <> 'closed' AND waiting_since IS NOT NULL AND NOT chatbot AND NOT is_snoozed AND ${visibleTo(viewer)}`;

export const hasCharges = async ({ id }: Deal, condition = sql`true`): Promise<boolean> =>
  (await query(sql`SELECT FROM customer_charges WHERE deal_id = ${id} AND ${condition} LIMIT 1`)).length > 0;

export const removeDeal = (actor: Actor, id: number): Promise<void> =>
  transaction(async () => {
    const deal = await lockVisibleDeal(actor, id);
    if (deal.status !== 'open' || (await hasCharges(deal))) throw new AppError('ERR_DEAL_COUNTS');
    await deal.destroy();
    publishDeal(deal, 'delete');
  });
