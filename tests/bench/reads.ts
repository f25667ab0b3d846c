import { fileURLToPath } from 'node:url';
import { freePort } from '../../scripts/services/ports.ts';
import { requestOk } from '../rig/request.ts';
import { signIn } from '../support/given.ts';
import { BIG_COMPANY } from './data/seed.ts';
import { readCases } from './readCases.ts';
import { progress } from './report.ts';
import { median, percentile, timed } from './timing.ts';

const WARM_UP = 10;
const CALLS = 60;

const TARGETS = {
  list: { ratio: 4, p95: 30, growth: 1.5 },
  search: { ratio: 20, p95: 100, growth: 3 },
  'drill-down': { ratio: 4, p95: 30, growth: Infinity },
  wall: { ratio: 8, p95: 60, growth: Infinity },
  dashboard: { ratio: 40, p95: 250, growth: Infinity },
};

async function startBaseline(install) {
  const PORT = await freePort();
  await install.add({
    name: 'baseline',
    command: process.execPath,
    args: [fileURLToPath(new URL('baseline.ts', import.meta.url))],
    options: { env: { ...install.environment, PORT } },
    readyLine: /Listening/,
  });
  let calls = 0;
  return () => requestOk(`http://127.0.0.1:${PORT}/${1 + ((calls++ * 40) % 4000)}`);
}

/** Each call takes turns with a call to the baseline, so that both meet the same machine. */
export async function measureReads(install, only = /./) {
  const baseline = await startBaseline(install);
  const reads = [];
  for (const [n, role] of ['admin', 'agent'].entries()) {
    const caller = await signIn(install, `${n}@company${BIG_COMPANY}.test`);
    for (const [kind, cases] of Object.entries(await readCases(caller))) {
      for (const [name, path] of Object.entries(cases).filter(([name]) => only.test(`${kind} ${name}`))) {
        const read = () => requestOk(`${install.url}/api${path}`, { token: caller.token });
        reads.push({ kind, name, role, read, times: [], baselines: [] });
      }
    }
  }
  for (let round = -WARM_UP; round < CALLS; round++) {
    progress('Reading', (round + WARM_UP + 1) / (WARM_UP + CALLS));
    for (const { read, times, baselines } of reads) {
      const [base, time] = [await timed(baseline), await timed(read)];
      if (round < 0) continue;
      baselines.push(base);
      times.push(time);
    }
  }
  const base = median(reads.flatMap(({ baselines }) => baselines));
  return reads.map(({ kind, name, role, times }) => ({
    kind,
    name,
    role,
    base,
    median: median(times),
    p95: percentile(times, 0.95),
    ratio: median(times) / base,
  }));
}

/** Without `small`, growth is not judged. */
export const judgeReads = (large, small?) =>
  large.map((read, index) => {
    const target = TARGETS[read.kind];
    const growth = small && read.ratio / small[index].ratio;
    const isMet = read.ratio <= target.ratio && read.p95 < target.p95 && !(growth > target.growth);
    return { ...read, growth, target, isMet };
  });

/** Gives the function that times one GET in turns with the baseline, and holds it to `most` times that. */
export async function judgeCall(install, admin) {
  const baseline = await startBaseline(install);
  return async function figureOf(work, path, most, calls) {
    const [times, baselines] = [[], []];
    for (let call = 0; call < calls + 5; call++) {
      for (let again = 0; again < 5; again++) baselines.push(await timed(baseline));
      times.push(await timed(() => requestOk(`${install.url}/api${path}`, { token: admin.token })));
    }
    const [time, base] = [median(times.slice(5)), median(baselines)];
    return {
      work,
      result: `${time.toFixed(1)} ms, ${(time / base).toFixed(1)}×`,
      target: `${most}× the baseline`,
      isMet: time / base <= most,
    };
  };
}
