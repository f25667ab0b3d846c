import fs from 'node:fs';
import path from 'node:path';
import type { Reporter, TestModule } from 'vitest/node';
import { root } from './system/paths.mjs';

const FILE = path.join(root, 'tests/times.json');

/** By test file, the seconds that it took. */
export const readTimes = (): Record<string, number> =>
  JSON.parse(fs.readFileSync(FILE, 'utf8')) as Record<string, number>;

/** Records the time of each file that ran, its set-up included, slowest first. */
export default class TimesReporter implements Reporter {
  onTestRunEnd(files: readonly TestModule[]) {
    const times = readTimes();
    for (const file of files) {
      const { collectDuration, duration } = file.diagnostic();
      times[path.relative(root, file.moduleId)] = Math.round((collectDuration + duration) / 1000);
    }
    const existing = Object.entries(times).filter(([name]) => fs.existsSync(path.join(root, name)));
    fs.writeFileSync(
      FILE,
      `${JSON.stringify(Object.fromEntries(existing.toSorted((a, b) => b[1] - a[1])), null, 2)}\n`,
    );
  }
}
