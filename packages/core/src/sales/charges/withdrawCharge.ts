import type { Provider } from '../../hosting/billing/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { forChange } from '../../infra/database/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { Deal } from '../deals/index.ts';
import { chargeEvents, CustomerCharge, publishCharge, tellInThread } from './CustomerCharge.ts';
import { bankOf, PaymentAccount } from './paymentAccount.ts';

/** Takes a locked, pending charge. Should it be paid all the same, that still counts. */
export async function withdrawCharge(
  actor: Actor,
  charge: CustomerCharge,
  status: 'cancelled' | 'expired',
): Promise<void> {
  await charge.update({ status });
  if (!charge.isConfirmedByHand) await scheduleJob(actor, cancelAtBank, { chargeId: charge.id });
  if (!charge.code) return;
  publishCharge(charge);
  await tellInThread(actor, charge, status);
  await chargeEvents[status].emit(actor, charge);
}

export async function cancelChargesOf(actor: Actor, { id: dealId }: Deal): Promise<void> {
  for (const charge of await CustomerCharge.findAll({
    where: { dealId, status: 'pending' },
    order: ['id'],
    ...forChange,
  }))
    await withdrawCharge(actor, charge, 'cancelled');
}

/** With the details that made the charge or, once the bank refuses those, with the company's newer ones there. */
export async function atBankOf<Result>(
  charge: CustomerCharge,
  ask: (bank: Provider) => Promise<Result>,
): Promise<Result> {
  const account = await PaymentAccount.findByPk(charge.accountId, { rejectOnEmpty: true });
  return ask(bankOf(account) as Provider).catch(async (error: unknown) => {
    const { companyId, provider } = account;
    const newest = await PaymentAccount.findOne({
      where: { companyId, provider },
      order: [['id', 'DESC']],
      rejectOnEmpty: true,
    });
    if (newest.id === account.id) throw error;
    return ask(bankOf(newest) as Provider);
  });
}

export const cancelAtBank = defineJob<{ chargeId: number }>({
  kind: 'external',
  name: 'cancelAtBank',
  atOnce: 2,
  perCompany: 1,
  tries: 35,
  async run(_actor, { chargeId }) {
    const charge = await CustomerCharge.findByPk(chargeId);
    if (charge) await atBankOf(charge, (bank) => bank.cancel(charge.reference));
  },
});
