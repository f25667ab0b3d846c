import { can } from '@balcao/contracts';
import { isUser, type Actor, type Member } from '../../infra/access/index.ts';
import { allOf, anyOf, query, Sql, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Deal, lockDeal } from './Deal.ts';

// Conditions on `deals`.

const inStoresOf = ({ storeLimit }: Member): Sql =>
  storeLimit
    ? sql`(deals.store_id = ANY(${storeLimit.storeIds}) OR (deals.store_id IS NULL AND deals.owner_id IS NULL))`
    : sql`true`;

/** Those that make up a user's figures: their own or, for a manager, those of their stores. */
export const dealsCountedFor = (viewer: Member): Sql =>
  allOf(
    sql`deals.company_id = ${viewer.companyId}`,
    anyOf(sql`deals.owner_id = ${viewer.userId}`, can(viewer, 'deals.readAll') && inStoresOf(viewer)),
  );

/** Also those with no owner, and those of a customer whom they are attending, who must not get a second deal. */
export const dealsVisibleTo = (viewer: Member): Sql =>
  allOf(
    sql`deals.company_id = ${viewer.companyId} AND ${can(viewer, 'deals.manage')}`,
    anyOf(
      can(viewer, 'deals.readAll')
        ? inStoresOf(viewer)
        : sql`(deals.owner_id IS NULL AND ${inStoresOf(viewer)})`,
      sql`deals.owner_id = ${viewer.userId}`,
      sql`deals.contact_id IN (SELECT contact_id FROM tickets WHERE company_id = ${viewer.companyId} AND status = 'open' AND user_id = ${viewer.userId})`,
    ),
  );

const reachableBy = (actor: Actor): Sql => (isUser(actor) ? dealsVisibleTo(actor) : sql`true`);

/** One whose contact is gone is only a figure. */
export async function lockVisibleDeal(actor: Actor, id: number): Promise<Deal> {
  const deal = await lockDeal(actor, id);
  const seen = await query(
    sql`SELECT FROM deals WHERE id = ${id} AND contact_id IS NOT NULL AND ${reachableBy(actor)}`,
  );
  if (seen.length === 0) throw new AppError('ERR_NO_DEAL_FOUND');
  return deal;
}

/** The contact's latest that the actor may see, and that meets a condition. */
export async function lockOpenDeal(
  actor: Actor,
  contactId: number,
  condition = sql`true`,
): Promise<Deal | undefined> {
  const [found] = await query<{ id: number }>(sql`
    SELECT id FROM deals WHERE contact_id = ${contactId} AND status = 'open' AND ${reachableBy(actor)} AND ${condition}
    ORDER BY id DESC LIMIT 1 FOR NO KEY UPDATE`);
  return found && lockDeal(actor, found.id);
}
