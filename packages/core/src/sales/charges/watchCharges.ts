import { centavosOf } from '@balcao/contracts';
import { systemOf } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, HOUR, MINUTE, now, SECOND } from '../../infra/runtime/index.ts';
import { isSameSecret } from '../../infra/secrets/index.ts';
import { CustomerCharge, lockCharge } from './CustomerCharge.ts';
import { bankOf, noticeSecretOf, PaymentAccount } from './paymentAccount.ts';
import { settlePayment } from './settlePayment.ts';
import { atBankOf, withdrawCharge } from './withdrawCharge.ts';

const PAUSE = { shortest: 10 * SECOND, whilePayable: 10 * MINUTE, longest: 7 * DAY };
/** One that was never sent is given up after this. */
const TIME_TO_SEND = HOUR;
const TIME_TO_REFUND = 90 * DAY;

/** The only way in which a bank's charge becomes paid. */
export async function askBank(charge: CustomerCharge): Promise<void> {
  if (charge.isConfirmedByHand || !charge.code) return;
  const { received, refunded } = await atBankOf(charge, (bank) => bank.movementsOf(charge.reference));
  const sum = (amounts: string[]) => amounts.reduce((total, amount) => total + centavosOf(amount), 0);
  const actor = systemOf(charge);
  await transaction(async () =>
    settlePayment(actor, await lockCharge(actor, charge.id), {
      received: sum(received),
      refunded: sum(refunded),
    }),
  );
}

/** `poll` numbers the turn, when no notice prompted it. */
export const watchCharge = defineJob<{ chargeId: number; poll?: number }>({
  kind: 'external',
  name: 'watchCharge',
  atOnce: 4,
  perCompany: 1,
  // With the pauses, about a month of trying. Until the bank answers, nothing expires.
  tries: 750,
  pauseAfter: (failures) => Math.min(PAUSE.shortest * 2 ** Math.min(failures - 1, 10), HOUR),

  async run(actor, { chargeId, poll }) {
    const found = await CustomerCharge.findByPk(chargeId);
    if (!found) return;
    await askBank(found);
    if (poll === undefined) return;
    await transaction(async () => {
      const charge = await lockCharge(actor, chargeId);
      // Counting the turns keeps a job that ran twice from planning two.
      if (charge.polls !== poll) return;
      const isOver = charge.code ? charge.expiresAt <= now() : charge.createdAt < fromNow(-TIME_TO_SEND);
      if (isOver && charge.status === 'pending') await withdrawCharge(actor, charge, 'expired');
      if (isWorthWatching(charge)) await scheduleWatch(await charge.update({ polls: poll + 1 }));
    });
  },
});

function isWorthWatching({ status, code, isConfirmedByHand, createdAt, expiresAt }: CustomerCharge): boolean {
  if (status === 'pending') return true;
  if (isConfirmedByHand || !code || status === 'refunded') return false;
  // The bank may hear of a cancellation only after a payment.
  return status === 'paid' || status === 'underpaid'
    ? createdAt > fromNow(-TIME_TO_REFUND)
    : expiresAt > fromNow(-2 * DAY);
}

/** Each pause is a quarter of the charge's age, since most people pay at once or not at all. */
export async function scheduleWatch(charge: CustomerCharge): Promise<void> {
  const isPending = charge.status === 'pending';
  const age = now().getTime() - charge.createdAt.getTime();
  const pause = isPending
    ? Math.min(Math.max(age / 4, PAUSE.shortest), PAUSE.whilePayable)
    : Math.min(Math.max(age, HOUR), PAUSE.longest);
  const dueAt = charge.isConfirmedByHand ? charge.expiresAt : fromNow(pause);
  await scheduleJob(systemOf(charge), watchCharge, { chargeId: charge.id, poll: charge.polls }, dueAt);
}

/** A notice only says where to look, so a forged or repeated one can do no more than that. */
export async function receiveChargeNotice(companyId: number, hmac: string, body: unknown): Promise<void> {
  if (!isSameSecret(hmac, noticeSecretOf(companyId))) throw new AppError('ERR_INVALID_NOTICE');
  const accounts = await PaymentAccount.findAll({ where: { companyId } });
  const reference = accounts.flatMap((account) => bankOf(account)?.read({ body }).references ?? []);
  for (const { id } of await CustomerCharge.findAll({ where: { companyId, reference } }))
    await scheduleJob({ companyId }, watchCharge, { chargeId: id });
}
