import { centavosOf, fromCentavos } from '@balcao/contracts';
import { systemOf } from '../access/index.ts';
import { administering } from '../companies/index.ts';
import { transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { scheduleJob, type OutsideJob } from '../jobs/index.ts';
import { config, DAY, fromNow, HOUR, now, SECOND } from '../runtime/index.ts';
import { digest } from '../secrets/index.ts';
import { Charge } from './Charge.ts';
import { Invoice } from './Invoice.ts';
import { tellInvoicesChanged } from './issueInvoices.ts';
import { payInvoice } from './payInvoice.ts';
import { providers } from './providers/index.ts';
import type { Notice } from './providers/provider.ts';

const PAUSE = { shortest: 30 * SECOND, longest: 12 * HOUR };
const LONGEST_WATCH = 30 * DAY;

/** Asks the provider what has arrived. `poll` numbers the turn, when no notice prompted it. */
export const verifyCharge: OutsideJob<{ chargeId: number; poll?: number }> = {
  name: 'verifyCharge',
  atOnce: 4,
  perCompany: 1,
  // With the pauses, about a week of trying.
  tries: 24,
  pauseAfter: (failures) => Math.min(PAUSE.shortest * 2 ** (failures - 1), PAUSE.longest),

  async perform(_actor, { chargeId, poll }) {
    const charge = await Charge.findByPk(chargeId);
    if (!charge || charge.isApplied) return;
    const amounts = await providers[charge.provider].received(charge.reference);
    const centavos = amounts.reduce((sum, amount) => sum + centavosOf(amount), 0);
    if (centavos > 0) await credit(charge, centavos);
    else if (poll !== undefined && isWorthWatching(charge)) await pollAgain(charge, poll);
  },
};

/** A notice only says where to look, so a forged or repeated one can do no more than that. */
export async function takeNotice(notice: Notice): Promise<void> {
  const { PAYMENT_PROVIDER: provider } = config();
  const { shown = '', secret, references } = provider ? providers[provider].read(notice) : {};
  if (!secret || digest('comparison', shown) !== digest('comparison', secret))
    throw new AppError('ERR_INVALID_NOTICE');
  for (const charge of await Charge.findAll({
    where: { provider, reference: references, isApplied: false },
  })) {
    await scheduleJob(systemOf(charge), verifyCharge, { chargeId: charge.id });
  }
}

/** Each pause is half the charge's age, since most people pay at once or not at all. */
export async function planPoll(charge: Charge): Promise<void> {
  const age = now().getTime() - charge.createdAt.getTime();
  const pause = Math.min(Math.max(age / 2, PAUSE.shortest), PAUSE.longest);
  await scheduleJob(
    systemOf(charge),
    verifyCharge,
    { chargeId: charge.id, poll: charge.polls },
    fromNow(pause),
  );
}

/** An hour past our own expiry, since the provider counts from when it first heard of the charge. */
const isWorthWatching = ({ createdAt, expiresAt }: Charge) =>
  expiresAt > fromNow(-HOUR) && createdAt > fromNow(-LONGEST_WATCH);

/** Counting the turns keeps a job that ran twice from planning two. */
const pollAgain = ({ id }: Charge, polls: number) =>
  transaction(async () => {
    const [, [counted]] = await Charge.update(
      { polls: polls + 1 },
      { where: { id, polls }, returning: true },
    );
    if (counted) await planPoll(counted);
  });

const credit = (charge: Charge, centavos: number) =>
  administering(systemOf(charge), async () => {
    await charge.reload();
    if (charge.isApplied) return;
    const invoice = await Invoice.findByPk(charge.invoiceId, { rejectOnEmpty: true });
    const isApplied = invoice.status !== 'paid' && centavos >= centavosOf(charge.value);
    await charge.update({ received: fromCentavos(centavos), isApplied });
    if (isApplied) await payInvoice(invoice, charge);
    else tellInvoicesChanged(charge.companyId);
  });
