// npm run bench -- [part ...] [--keep folder] [--only pattern] [--soak minutes]
import path from 'node:path';
import { parseArgs } from 'node:util';
import { startInstall } from '../rig/install.ts';
import { measureAbuses } from './abuses.ts';
import { measureApiKeys } from './apiKeys.ts';
import { measureBrowser } from './browser.ts';
import { measureContacts } from './contacts.ts';
import { seed } from './data/seed.ts';
import { measureDeals } from './deals.ts';
import { measureFlows } from './flows.ts';
import { measureHistory } from './history.ts';
import { measureKnowledge } from './knowledge.ts';
import { HEAP_CAP_MB, measureLimits } from './limits.ts';
import { measureIdle, measureNumbers, measureSoak } from './memory.ts';
import { measureNeighbour } from './neighbour.ts';
import { judgeReads, measureReads } from './reads.ts';
import { printFigures, printReads, progress } from './report.ts';
import { measureRules } from './rules.ts';
import { measureSiteChat } from './siteChat.ts';
import { measureExternalApi, measureIncoming, measureLatency } from './traffic.ts';

const TICKETS = {
  small: 10_000,
  large: 100_000,
  contacts: 5000,
  deals: 10_000,
  flows: 5000,
  rules: 10_000,
  siteChat: 10_000,
  knowledge: 10_000,
  apiKeys: 10_000,
};

/** In the order they run. All of them work on the large data. */
const liveParts = {
  idle: measureIdle,
  browser: measureBrowser,
  incoming: measureIncoming,
  latency: measureLatency,
  api: measureExternalApi,
  neighbour: measureNeighbour,
  history: measureHistory,
  numbers: measureNumbers,
  soak: measureSoak,
};
const LARGE_PARTS = ['reads', 'growth', ...Object.keys(liveParts)];
const PARTS = [
  ...LARGE_PARTS,
  'contacts',
  'deals',
  'flows',
  'rules',
  'siteChat',
  'knowledge',
  'apiKeys',
  'limits',
];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { keep: { type: 'string' }, only: { type: 'string' }, soak: { type: 'string', default: '15' } },
});
const unknown = positionals.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${PARTS.join(', ')}.`);
  process.exit(2);
}
const isWanted = (part) => positionals.length === 0 || positionals.includes(part);
const only = new RegExp(options.only ?? '.');

async function withInstall(size, work, settings = {}) {
  const install = await startInstall({ settings, folder: options.keep && path.resolve(options.keep, size) });
  try {
    await seed(TICKETS[size], { onProgress: (share) => progress(`Seeding the ${size} data`, share) });
    return await work(install);
  } finally {
    await install.stop();
  }
}

const reads = [];
const figures = [];

/** At once, so that a part that fails takes no earlier result with it. */
function record(measured) {
  figures.push(...measured);
  if (measured.length > 0) printFigures(measured);
}

const small = isWanted('growth') && (await withInstall('small', (install) => measureReads(install, only)));
if (LARGE_PARTS.some(isWanted)) {
  await withInstall('large', async (install) => {
    const { idle, ...others } = liveParts;
    if (isWanted('idle')) record(await idle(install));
    if (small || isWanted('reads'))
      reads.push(...judgeReads(await measureReads(install, only), small || undefined));
    if (reads.length > 0) printReads(reads);
    for (const [part, measure] of Object.entries(others))
      if (isWanted(part)) record(await measure(install, options));
  });
}
// With memory to spare, V8 collects late, which would pass for growth.
const smallHeap = { NODE_OPTIONS: '--max-old-space-size=192' };
if (isWanted('contacts'))
  record(await withInstall('contacts', (install) => measureContacts(install, only), smallHeap));
if (isWanted('deals')) record(await withInstall('deals', measureDeals));
if (isWanted('flows')) record(await withInstall('flows', measureFlows));
if (isWanted('rules')) record(await withInstall('rules', measureRules));
if (isWanted('siteChat')) record(await withInstall('siteChat', measureSiteChat, { TRUST_PROXY: '1' }));
if (isWanted('apiKeys')) record(await withInstall('apiKeys', measureApiKeys));
const cappedHeap = { NODE_OPTIONS: `--max-old-space-size=${HEAP_CAP_MB}` };
if (isWanted('knowledge')) record(await withInstall('knowledge', measureKnowledge, cappedHeap));
if (isWanted('limits')) {
  const install = await startInstall({ settings: cappedHeap });
  try {
    // The abuses first, since the other leaves the worker busy with what it accepted.
    record(await measureAbuses(install, only));
    record(await measureLimits(install, only));
  } finally {
    await install.stop();
  }
}
const results = [...reads, ...figures];
const missed = results.filter(({ isMet }) => !isMet).length;
console.log(`\n${results.length - missed} met, ${missed} missed`);
process.exit(missed > 0 ? 1 : 0);
