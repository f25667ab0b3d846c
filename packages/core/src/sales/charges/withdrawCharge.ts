import { defineAlertKind, raiseAlert } from '../../accounts/alerts/index.ts';
import type { Provider } from '../../hosting/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { forChange } from '../../infra/database/index.ts';
import { isRefusal } from '../../infra/http/index.ts';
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

export const bankRefusing = defineAlertKind('bankRefusing', {
  title: {
    pt: 'O banco não nos deixa consultar as cobranças',
    en: 'The bank does not let us ask about charges',
    es: 'El banco no nos deja consultar los cobros',
  },
  text: {
    pt: 'Um Pix pago pode constar como não pago. Informe de novo os dados da conta em que ele foi cobrado.',
    en: 'A Pix that was paid may show as unpaid. Give the details of the account that made it again.',
    es: 'Un Pix pagado puede figurar como no pagado. Vuelve a indicar los datos de la cuenta que lo cobró.',
  },
  link: '/payment-account',
});

/** With the details that made the charge or, failing those, with newer ones that prove to be of the same account. */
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
    const bank = bankOf(newest) as Provider;
    if (newest.id !== account.id && (await bank.movementsOf(charge.reference)).isKnown) return ask(bank);
    if (isRefusal(error, 401, 403) && charge.status === 'pending')
      await raiseAlert(bankRefusing.name, { companyId });
    throw error;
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
