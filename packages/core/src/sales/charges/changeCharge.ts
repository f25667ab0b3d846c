import { centavosOf } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import type { CustomerCharge } from './CustomerCharge.ts';
import { findVisibleCharge, lockVisibleCharge } from './findCharges.ts';
import { failingAs } from './paymentAccount.ts';
import { settlePayment } from './settlePayment.ts';
import { askBank } from './watchCharges.ts';
import { withdrawCharge } from './withdrawCharge.ts';

export async function checkCharge(actor: UserActor, id: number): Promise<CustomerCharge> {
  const charge = await findVisibleCharge(actor, id);
  await askBank(charge).catch(failingAs('ERR_CHARGE_NOT_CHECKED'));
  return charge.reload();
}

export const cancelCharge = (actor: UserActor, id: number): Promise<CustomerCharge> =>
  transaction(async () => {
    const charge = await lockVisibleCharge(actor, id);
    if (charge.status !== 'pending') throw new AppError('ERR_CHARGE_NOT_PENDING');
    await withdrawCharge(actor, charge, 'cancelled');
    return charge;
  });

/** `total` is all that has come or gone back, so a repeated call counts once. */
export const settleByHand = (
  actor: UserActor,
  id: number,
  side: 'received' | 'refunded',
  total: string,
): Promise<CustomerCharge> =>
  transaction(async () => {
    const charge = await lockVisibleCharge(actor, id);
    const amount = centavosOf(total);
    if (!charge.isConfirmedByHand) throw new AppError('ERR_CHARGE_CONFIRMED_BY_BANK');
    if (amount < centavosOf(charge[side])) throw new AppError('ERR_CHARGE_AMOUNT_FALLS', { field: 'value' });
    if (side === 'refunded' && amount > centavosOf(charge.received))
      throw new AppError('ERR_REFUND_OVER_RECEIVED', { field: 'value' });
    await settlePayment(actor, charge, { [side]: amount });
    return charge;
  });
