import { queryOne, sql } from '@balcao/core';
import { atRate } from '../rig/atRate.ts';
import { request } from '../rig/request.ts';
import { signIn } from '../support/given.ts';
import { BIG_COMPANY } from './data/seed.ts';
import { progress } from './report.ts';
import { crowdOn, listenAs, newCustomers, settled, stageOf } from './stage.ts';
import { median, percentile } from './timing.ts';

const SECONDS = Number(process.env.BENCH_SECONDS ?? 60);

const spreadOf = (times) =>
  `median ${median(times).toFixed(0)} ms, p95 ${percentile(times, 0.95).toFixed(0)} ms`;

/** Call the result with how many things were done since: it tells what each cost each process. */
function watchProcessors({ apis: [API], workers: [worker], postgres: PostgreSQL, redis: Redis }) {
  const sandbox = { processorTime: () => (process.cpuUsage().user + process.cpuUsage().system) / 1000 };
  const parts = Object.entries({ API, worker, PostgreSQL, Redis, 'sandbox and driver': sandbox });
  const before = parts.map(([, part]) => part.processorTime());
  return (count: number) =>
    parts
      .map(([name, part], n) => `${name} ${((part.processorTime() - before[n]) / count).toFixed(1)}`)
      .join(', ');
}

/** Gives what each act gave, and the milliseconds by which the last one outlasted the beat. */
export async function sustain(task: string, perSecond: number, act, seconds = SECONDS) {
  const count = perSecond * seconds;
  const start = performance.now();
  const results = await atRate({ perSecond, count }, (index, due) => {
    progress(task, (index + 1) / count);
    return act(index, due);
  });
  const elapsed = performance.now() - start;
  return { results, overrun: Math.max(0, elapsed - seconds * 1000), rate: (count * 1000) / elapsed };
}

export async function measureIncoming(install) {
  const stage = await stageOf(install);
  const line = await stage.line();
  const crowd = await crowdOn(install, stage, line, 100);
  const costOf = watchProcessors(install);
  const { results, overrun, rate } = await sustain('Incoming messages', 200, crowd.write);
  const live = {
    work: 'Incoming, one number, 100 customers',
    result: `${rate.toFixed(0)} a second; the last ${overrun.toFixed(0)} ms after the end; ${spreadOf(results)}`,
    cost: costOf(results.length),
    target: '200 a second, no backlog',
    isMet: overrun < 1000,
  };
  const waiting = await measureBacklog(install, line, crowd, results.length);
  crowd.leave();
  return [live, waiting];
}

/** As many again, written while the number is away, so that the customers' phones take nothing from the product's cores. */
async function measureBacklog(install, { number }, crowd, count: number) {
  const { whatsapp } = install;
  await whatsapp.setFaults({ number, offline: true });
  const arrivals = Array.from({ length: count }, (_, index) => crowd.write(index));
  // Calls take effect in order, so this one follows the last message.
  await whatsapp.setFaults({ number });
  await Promise.race(arrivals.slice(0, 100));
  const [start, costOf] = [performance.now(), watchProcessors(install)];
  await Promise.all(arrivals);
  const rate = (count * 1000) / (performance.now() - start);
  return {
    work: 'Incoming, the same already waiting at WhatsApp',
    result: `${rate.toFixed(0)} a second`,
    cost: costOf(count),
    target: '200 a second',
    isMet: rate >= 200,
  };
}

export async function measureLatency(install) {
  const stage = await stageOf(install);
  const sockets = [];
  for (let n = 1; n <= 200; n++) {
    const socket = await listenAs(install, await signIn(install, `${n}@company${BIG_COMPANY}.test`));
    // Their browsers would be on other machines, so they take what comes without reading it.
    socket.io.engine.removeAllListeners('data');
    sockets.push(socket);
  }
  const crowd = await crowdOn(install, stage, await stage.line(), 100);
  const { results } = await sustain('Phone to socket', 50, crowd.write, SECONDS / 2);
  crowd.leave();
  for (const socket of sockets) socket.close();
  return [
    {
      work: 'Phone to socket, 50 a second, 200 agents',
      result: spreadOf(results),
      target: 'p95 under 150 ms',
      isMet: percentile(results, 0.95) < 150,
    },
  ];
}

export async function measureExternalApi(install) {
  const stage = await stageOf(install);
  const lines = [await stage.line(), await stage.line(), await stage.line(), await stage.line()];
  const customers = newCustomers(200);
  async function send(index: number) {
    const { status } = await request(`${install.url}/api/messages/send`, {
      token: lines[index % lines.length].token,
      body: { number: customers[index % customers.length], body: `Seu pedido ${index} saiu para entrega` },
    });
    return status === 200;
  }

  async function measure(work: string) {
    const costOf = watchProcessors(install);
    const start = new Date();
    const { results } = await sustain(work, 200, send, SECONDS / 2);
    // An answer waits up to five seconds for WhatsApp, so the rate is read from when the last was stored.
    const { last } = await queryOne(sql`SELECT created_at AS last FROM messages ORDER BY id DESC LIMIT 1`);
    const accepted = results.filter(Boolean).length;
    const seconds = (last - +start) / 1000;
    return {
      work,
      result: `${accepted} of ${results.length} accepted, at ${(accepted / seconds).toFixed(0)} a second`,
      cost: costOf(results.length),
      target: '200 a second',
      isMet: accepted === results.length && seconds < SECONDS / 2 + 1,
    };
  }

  for (let index = 0; index < customers.length; index++) await send(index);
  const [worker] = install.workers;
  await worker.stop();
  const alone = await measure('External API, four tokens, no worker on its cores');
  const start = performance.now();
  await worker.start();
  await settled();
  alone.result += `; then delivered at ${((100 * SECONDS * 1000) / (performance.now() - start)).toFixed(0)} a second`;
  const beside = await measure('External API, four tokens, delivering meanwhile');
  await settled();
  return [alone, beside];
}
