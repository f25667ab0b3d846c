import { centavosOf } from '@balcao/contracts';
import { systemOf } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { config, DAY, fromNow, HOUR, now, SECOND } from '../../infra/runtime/index.ts';
import { digest } from '../../infra/secrets/index.ts';
import { Charge } from './Charge.ts';
import { platformProvider } from './providers/index.ts';
import type { Notice } from './providers/provider.ts';
import { balanceOf, settleCharge } from './settleCharge.ts';

const PAUSE = { shortest: 30 * SECOND, longest: 12 * HOUR };
const LONGEST_WATCH = 30 * DAY;
/** A Pix can be given back for this long. */
const TIME_TO_REFUND = 90 * DAY;

/** Asks the provider what has arrived or gone back. `poll` numbers the turn, when no notice prompted it. */
export const verifyCharge = defineJob<{ chargeId: number; poll?: number }>({
  kind: 'external',
  name: 'verifyCharge',
  atOnce: 4,
  perCompany: 1,
  // With the pauses, about a week of trying.
  tries: 24,
  pauseAfter: (failures) => Math.min(PAUSE.shortest * 2 ** (failures - 1), PAUSE.longest),

  async run(_actor, { chargeId, poll }) {
    const charge = await Charge.findByPk(chargeId);
    if (!charge || (charge.isApplied && charge.provider !== config().PAYMENT_PROVIDER)) return;
    const movements = await platformProvider(charge.provider).movementsOf(charge.reference);
    if (movements.received.length > 0) await settleCharge(charge, movements);
    if (poll !== undefined && isWorthWatching(charge)) await pollAgain(charge, poll);
  },
});

/** A notice only says where to look, so a forged or repeated one can do no more than that. */
export async function receivePaymentNotice(notice: Notice): Promise<void> {
  const { PAYMENT_PROVIDER: provider } = config();
  const { shown = '', secret, references } = provider ? platformProvider(provider).read(notice) : {};
  if (!secret || digest('comparison', shown) !== digest('comparison', secret))
    throw new AppError('ERR_INVALID_NOTICE');
  for (const charge of await Charge.findAll({
    where: { provider, reference: references },
  })) {
    await scheduleJob(systemOf(charge), verifyCharge, { chargeId: charge.id });
  }
}

/** Each pause is half the charge's age, since most people pay at once or not at all. */
export async function schedulePoll(charge: Charge): Promise<void> {
  const age = now().getTime() - charge.createdAt.getTime();
  const pause = Math.min(Math.max(age / 2, PAUSE.shortest), PAUSE.longest);
  await scheduleJob(
    systemOf(charge),
    verifyCharge,
    { chargeId: charge.id, poll: charge.polls },
    fromNow(pause),
  );
}

function isWorthWatching(charge: Charge): boolean {
  const { createdAt, expiresAt, received } = charge;
  if (centavosOf(received) > 0)
    return balanceOf(charge) > 0 && createdAt > fromNow(-LONGEST_WATCH - TIME_TO_REFUND);
  // An hour past our own expiry, since the provider counts from when it first heard of the charge.
  return expiresAt > fromNow(-HOUR) && createdAt > fromNow(-LONGEST_WATCH);
}

/** Counting the turns keeps a job that ran twice from planning two. */
const pollAgain = ({ id }: Charge, polls: number) =>
  transaction(async () => {
    const [, [counted]] = await Charge.update(
      { polls: polls + 1 },
      { where: { id, polls }, returning: true },
    );
    if (counted) await schedulePoll(counted);
  });
