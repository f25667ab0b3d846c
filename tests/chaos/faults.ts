import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { query, sql } from '@balcao/core';
import { until } from '../support/until.ts';

/** Each fault does its harm, lets it last, and ends it. `pause` is a seeded while. */
export function faultsOf(install, { lines }, random, pause: () => Promise<void>) {
  const { whatsapp, apis, workers, postgres, redis } = install;

  async function holderOf(line) {
    const holders = sql`SELECT name FROM leases JOIN chaos.workers ON id = worker_id WHERE connection_id = ${line.id}`;
    const { name } = await until(async () => (await query(holders).catch(() => []))[0]);
    return workers.find((worker) => worker.name === name);
  }

  /** In the very tick in which WhatsApp's server sees `event`, before the worker can know that it did. */
  const atMoment = (event: string, act) =>
    new Promise((resolve) => {
      const timer = setTimeout(strike, 2000);
      function strike() {
        clearTimeout(timer);
        whatsapp.events.off(event, strike);
        resolve(act());
      }
      whatsapp.events.on(event, strike);
    });

  const killWorkerAt = (event: string) => async () => {
    const worker = await holderOf(random.pick(lines));
    await atMoment(event, () => worker.endWith('SIGKILL'));
    await worker.start();
  };

  async function withFaults(faults, meanwhile = pause) {
    await Promise.all(lines.map(({ number }) => whatsapp.setFaults({ number, ...faults })));
    await meanwhile();
    await Promise.all(lines.map(({ number }) => whatsapp.setFaults({ number })));
  }

  async function crashPostgres() {
    await postgres.endWith('SIGQUIT');
    await pause();
    await postgres.start();
  }

  return {
    // As a receipt leaves, WhatsApp forgets the message. As a message leaves, its acknowledgement is not stored yet.
    'a worker killed as a receipt leaves': killWorkerAt('receipt'),
    'a worker killed as a message leaves': killWorkerAt('outgoing'),
    async 'an API killed'() {
      const api = random.pick(apis);
      await api.endWith('SIGKILL');
      await api.start();
    },
    async 'an API and a worker asked to stop'() {
      const stopping = [random.pick(apis), await holderOf(random.pick(lines))].map(async (part) => {
        const ending = await part.endWith('SIGTERM');
        if (ending !== 0) throw new Error(`${part.name} did not stop cleanly (${ending})`);
        await part.start();
      });
      await Promise.all(stopping);
    },
    async 'a worker frozen past its lease'() {
      const line = random.pick(lines);
      const frozen = await holderOf(line);
      await atMoment('outgoing', () => frozen.signal('SIGSTOP'));
      await until(async () => (await holderOf(line)) !== frozen, { timeout: 60_000, interval: 250 });
      await pause();
      frozen.signal('SIGCONT');
    },
    'PostgreSQL crashed': crashPostgres,
    'PostgreSQL crashed with WhatsApp away': () =>
      withFaults({ offline: true }, () => pause().then(crashPostgres)),
    async 'Redis killed, and back empty'() {
      await redis.endWith('SIGKILL');
      await pause();
      await redis.start();
    },
    async "WhatsApp's sockets dropped"() {
      await atMoment('outgoing', () => lines.forEach(({ number }) => whatsapp.disconnect(number)));
      await sleep(100);
    },
    'acknowledgements withheld': () => withFaults({ withholdAcks: true }),
    async 'the file store failing'() {
      const folder = path.join(install.environment.DATA_DIR, 'files');
      fs.mkdirSync(folder, { recursive: true });
      // A file in the folder's place fails every read and write, even root's.
      fs.renameSync(folder, `${folder}.away`);
      fs.writeFileSync(folder, '');
      await pause();
      await pause();
      fs.rmSync(folder);
      fs.renameSync(`${folder}.away`, folder);
    },
  };
}
