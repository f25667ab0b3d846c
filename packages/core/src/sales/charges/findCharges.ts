import { can } from '@balcao/contracts';
import { findContact } from '../../contacts/records/index.ts';
import { visibleTo } from '../../inbox/tickets/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, Sql, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { dealsVisibleTo } from '../deals/index.ts';
import { CustomerCharge, lockCharge } from './CustomerCharge.ts';

const LISTED = 50;

/** A charge is seen by those who see its ticket. Once that is deleted, by those who see its deal. */
async function visibleChargeIds(viewer: UserActor, among: Sql): Promise<number[]> {
  const rows = await query<{ id: number }>(sql`
    SELECT id FROM customer_charges AS charge WHERE company_id = ${viewer.companyId} AND ${among} AND code <> '' AND (
      EXISTS (SELECT FROM tickets WHERE tickets.id = charge.ticket_id AND ${visibleTo(viewer)})
      OR ticket_id IS NULL AND ${can(viewer, 'deals.manage')} AND EXISTS (SELECT FROM deals WHERE deals.id = charge.deal_id AND ${dealsVisibleTo(viewer)}))
    ORDER BY id DESC LIMIT ${LISTED}`);
  return rows.map(({ id }) => id);
}

export async function listCharges(viewer: UserActor, contactId: number): Promise<CustomerCharge[]> {
  await findContact(viewer, contactId);
  return CustomerCharge.findAll({
    where: { id: await visibleChargeIds(viewer, sql`contact_id = ${contactId}`) },
    order: [['id', 'DESC']],
  });
}

export async function findVisibleCharge(viewer: UserActor, id: number): Promise<CustomerCharge> {
  const charge = await CustomerCharge.findOne({
    where: { id: await visibleChargeIds(viewer, sql`id = ${id}`) },
  });
  if (!charge) throw new AppError('ERR_NO_CHARGE_FOUND');
  return charge;
}

export const lockVisibleCharge = async (viewer: UserActor, id: number): Promise<CustomerCharge> =>
  lockCharge(viewer, (await findVisibleCharge(viewer, id)).id);
