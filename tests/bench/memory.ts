import { setTimeout as sleep } from 'node:timers/promises';
import { requestOk } from '../rig/request.ts';
import { signIn } from '../support/given.ts';
import { BIG_COMPANY } from './data/seed.ts';
import { progress } from './report.ts';
import { crowdOn, newCustomers, stageOf } from './stage.ts';
import { median } from './timing.ts';
import { sustain } from './traffic.ts';

const SETTLING_MS = 20_000;

const megabytesOf = ({ apis: [api], workers: [worker] }) => api.megabytes() + worker.megabytes();

export async function measureIdle(install) {
  await sleep(SETTLING_MS);
  const [api, worker] = [install.apis[0].megabytes(), install.workers[0].megabytes()];
  return [
    {
      work: 'Memory, idle',
      result: `API ${api.toFixed(0)} MB, worker ${worker.toFixed(0)} MB`,
      target: 'under 400 MB together',
      isMet: api + worker < 400,
    },
  ];
}

/** Starts the worker afresh, so that the room which earlier parts left in its heap hides nothing. */
export async function measureNumbers(install) {
  const [worker] = install.workers;
  await worker.stop();
  await worker.start();
  await sleep(SETTLING_MS);
  const before = worker.megabytes();
  const stage = await stageOf(install);
  for (let paired = 0; paired < 100; paired += 4) {
    await Promise.all([stage.line(), stage.line(), stage.line(), stage.line()]);
    progress('Pairing numbers', (paired + 4) / 100);
  }
  await sleep(SETTLING_MS);
  const added = worker.megabytes() - before;
  return [
    {
      work: 'Memory, 100 more connected numbers',
      result: `${added.toFixed(0)} MB more`,
      target: 'under 600 MB more',
      isMet: added < 600,
    },
  ];
}

/** Each second: 20 messages in, 5 out through the external API, and 5 reads of the list. */
export async function measureSoak(install, options) {
  const minutes = Number(options.soak);
  const stage = await stageOf(install);
  const line = await stage.line();
  const crowd = await crowdOn(install, stage, line, 100);
  const recipients = newCustomers(100);
  const samples = [];
  // Not the admin: a new sign-in would end the session whose socket awaits the messages.
  let reader = await signIn(install, `1@company${BIG_COMPANY}.test`);
  async function act(index: number) {
    if (index % 100 === 0) samples.push(megabytesOf(install));
    // An access token lasts 15 minutes.
    if (index % 6000 === 5999) reader = await signIn(install, reader.email);
    await crowd.write(index);
    if (index % 4 !== 0) return;
    const body = { number: recipients[(index / 4) % 100], body: `Aviso ${index}` };
    await requestOk(`${install.url}/api/messages/send`, { token: line.token, body });
    await requestOk(`${install.url}/api/tickets?status=pending`, { token: reader.token });
  }
  await sustain('Soak', 20, act, minutes * 60);
  crowd.leave();
  const fifth = Math.ceil(samples.length / 5);
  const levels = [0, 1, 2, 3, 4].map((n) => median(samples.slice(n * fifth, (n + 1) * fifth)));
  return [
    {
      work: `Memory over ${minutes} minutes of traffic`,
      result: `${levels.map((level) => level.toFixed(0)).join(', ')} MB in each fifth`,
      target: 'the last within 10% of the second',
      isMet: levels[4] < levels[1] * 1.1,
    },
  ];
}
