import { setTimeout as sleep } from 'node:timers/promises';
import { database, query, sql } from '@balcao/core';
import { startInstall } from '../rig/install.ts';
import { randomFrom } from '../rig/random.ts';
import { until } from '../support/until.ts';
import { connectAgent } from './agent.ts';
import { castOf } from './cast.ts';
import { charge, checkCharges, UNPAID } from './charging.ts';
import { check } from './checker.ts';
import { faultsOf } from './faults.ts';
import { askInVain } from './followUps.ts';
import { checkFlows, givenChaosFlow, useFlow } from './flowing.ts';
import {
  checkElsewhere,
  conversationsElsewhere,
  converseElsewhere,
  isAllStoredElsewhere,
} from './otherChannels.ts';
import { safeguards, watchForStaleWrites } from './tampering.ts';
import { converse, probe, useMenu } from './traffic.ts';

/** The test suite, which times nothing, passes a far longer one. */
const RECOVERY_LIMIT = 30_000;

/** `count` messages go each way over `seconds`. Each round is one fault, with a campaign, a schedule, a menu, a charge and follow-ups. */
export const sizes = {
  full: {
    count: 10_000,
    seconds: 420,
    rounds: 33,
    customersPerLine: 20,
    recipientsPerRound: 20,
    pause: [1000, 6000],
  },
  short: {
    count: 200,
    seconds: 45,
    rounds: 11,
    customersPerLine: 2,
    recipientsPerRound: 3,
    pause: [300, 900],
  },
};

export async function runChaos({
  seed,
  size,
  limit = RECOVERY_LIMIT,
  without = '',
  only = /./,
  folder = '',
  tell = (_line: string) => {},
}) {
  const random = randomFrom(seed);
  const settings = {
    LOG_LEVEL: 'debug',
    BOT_QUIET_MS: '200',
    WHATSAPP_ACK_TIMEOUT_MS: '3000',
    MAILBOX_POLL_MS: '1000',
  };
  const install = await startInstall({ apis: 2, workers: 2, settings, folder });
  let agent;
  let elsewhere = [];
  try {
    await watchForStaleWrites();
    if (without) await database().query(safeguards[without]);
    const onWhatsApp = await castOf(install, size);
    if (!without) elsewhere = await conversationsElsewhere(install, onWhatsApp);
    const cast = { ...onWhatsApp, elsewhere };
    await givenChaosFlow(cast.admin);
    agent = connectAgent(install, cast);
    const pause = () => sleep(random.between(...size.pause));
    const faults = Object.entries(faultsOf(install, cast, random, pause)).filter(([name]) => only.test(name));

    let written = 0;
    const start = performance.now();
    const activities = [converse(install, cast, size, () => written++), converseElsewhere(cast, size)];
    const recoveries = [];
    const flowUsers = [];
    let turns = [];
    for (const [round, campaign] of cast.campaigns.entries()) {
      await sleep(Math.max(0, start + (round / size.rounds) * size.seconds * 1000 - performance.now()));
      if (turns.length === 0) turns = random.shuffled(faults);
      const [fault, strike] = turns.pop();
      // Started twice, because an answer was lost, it refuses the second time.
      await cast.asAdmin((caller) => caller.attempt('POST', `/campaigns/${campaign.id}/start`));
      activities.push(
        useMenu(install, cast, 3 * limit),
        charge(install, cast, round),
        askInVain(cast, round),
      );
      flowUsers.push(useFlow(install, cast, 3 * limit));
      await strike();
      const ended = performance.now();
      const isInTime = await probe(install, cast, agent, limit);
      const seconds = (performance.now() - ended) / 1000;
      recoveries.push({ fault, seconds, isInTime });
      tell(`${fault}: working after ${seconds.toFixed(1)} s. ${written} of ${2 * size.count} written`);
    }
    await Promise.all(activities);
    const inFlow = await Promise.all(flowUsers);
    await settle(install, cast, agent, 4 * limit);

    const late = recoveries
      .filter(({ isInTime }) => !isInTime)
      .map(({ fault }) => ({ kind: 'slow to recover', what: fault }));
    return {
      written,
      recoveries,
      findings: [
        ...(await check(install, cast, agent)),
        ...(await checkCharges(install, cast)),
        ...(await checkFlows(cast, inFlow)),
        ...(await checkElsewhere(cast, agent)),
        ...late,
      ],
    };
  } finally {
    await agent?.close();
    await install.stop();
    for (const { channel } of elsewhere) await channel.close?.();
  }
}

/** Waits until nothing is on its way any more. What is still missing then, the checker reports. */
async function settle({ whatsapp }, cast, agent, patience: number) {
  const { lines, schedules } = cast;
  const lastDue = new Date(+schedules.at(-1).sendAt + 5000);
  const waiting = sql`
    SELECT FROM arrivals WHERE due_at IS NOT NULL UNION ALL SELECT FROM outbox UNION ALL SELECT FROM connection_jobs UNION ALL ${UNPAID}
    UNION ALL SELECT FROM jobs WHERE company_id IS NOT NULL AND due_at < greatest(now() + interval '5 seconds', ${lastDue})`;
  let quietLooks = 0;
  async function isQuiet() {
    const isEmpty =
      lines.every(({ number }) => whatsapp.backlog(number) === 0) &&
      (await query(waiting)).length === 0 &&
      (await isAllStoredElsewhere(cast));
    quietLooks = isEmpty ? quietLooks + 1 : 0;
    return quietLooks === 3;
  }
  await until(isQuiet, { timeout: patience, interval: 250 }).catch(() => {});
  await agent.caughtUp();
}
