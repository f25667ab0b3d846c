// npm run chaos -- [--seed n] [--short] [--only pattern] [--without safeguard] [--keep new-folder]
import { parseArgs } from 'node:util';
import { runChaos, sizes } from './runChaos.ts';
import { safeguards } from './tampering.ts';

const KINDS = [
  'lost',
  'repeated',
  'out of order',
  'unexpected',
  'stale write',
  'slow to recover',
  'text or secret in a log',
];
const EXAMPLES = 5;

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    short: { type: 'boolean' },
    only: { type: 'string', default: '.' },
    without: { type: 'string' },
    keep: { type: 'string' },
  },
});
if (options.without && !Object.hasOwn(safeguards, options.without)) {
  console.error(
    `There is no safeguard "${options.without}". They are: ${Object.keys(safeguards).join(', ')}.`,
  );
  process.exit(2);
}

const { written, recoveries, findings } = await runChaos({
  seed: Number(options.seed),
  size: options.short ? sizes.short : sizes.full,
  only: new RegExp(options.only),
  without: options.without,
  folder: options.keep,
  tell: console.log,
});

const slowest = Math.max(...recoveries.map(({ seconds }) => seconds));
console.log(
  `\nSeed ${options.seed}: ${written} messages, ${recoveries.length} faults, slowest recovery ${slowest.toFixed(1)} s`,
);
for (const kind of KINDS) {
  const found = findings.filter((finding) => finding.kind === kind);
  console.log(`${kind}: ${found.length}`);
  for (const { what } of found.slice(0, EXAMPLES)) console.log(`  ${what}`);
}
process.exit(findings.length > 0 ? 1 : 0);
