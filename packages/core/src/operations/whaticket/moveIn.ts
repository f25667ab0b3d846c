import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { sql } from '../../infra/database/index.ts';
import { probeFileStore } from '../../infra/files/index.ts';
import { writeCsv } from '../../infra/spreadsheets/index.ts';
import { dryRun } from './dryRun.ts';
import { importTable, stepOf, type Move } from './importTable.ts';
import { advance, findLedger, startLedger, type Ledger } from './ledger.ts';
import { openPublicFolder } from './publicFolder.ts';
import { listRemarks, reportOn, type MoveInReport } from './report.ts';
import { Source } from './source.ts';
import { mappings, opening } from './tables/index.ts';
import { likelyScaleOf } from './tables/rounds.ts';

const SETTLING = 'settling';

export interface MoveInOptions {
  databaseUrl: string;
  publicFolder?: string;
  isDryRun: boolean;
  /** The source's best rating. */
  ratingScale?: number;
  /** Gets, as CSV, every row that did not come as it was. */
  remarks?: Writable;
  onProgress: Move['onProgress'];
}

/** What an earlier run had done with this source. */
export type EarlierRun = 'none' | 'interrupted' | 'finished';

/** Brings a Whaticket install in, or goes on doing so. Its companies stay hidden, and so still, until the last step. */
export async function moveIn(options: MoveInOptions): Promise<MoveInReport & { earlier: EarlierRun }> {
  const { isDryRun, remarks, onProgress } = options;
  const publicFolder = await openPublicFolder(options.publicFolder, { isDryRun });
  const source = await Source.open(options.databaseUrl);

  async function account(ledger: Ledger) {
    if (remarks) await pipeline(writeCsv(listRemarks(ledger), 'en'), remarks);
    return reportOn(source, ledger);
  }
  async function run(begun?: Ledger) {
    const ledger = begun ?? (await startLedger(source, mappings));
    const bestScore = options.ratingScale ?? (await likelyScaleOf(source));
    await bringAll({ source, ledger, publicFolder, bestScore, onProgress });
    return account(ledger);
  }

  try {
    assertReadable(source);
    const begun = await findLedger(source);
    const earlier = !begun ? 'none' : begun.steps[stepOf(opening)]?.isDone ? 'finished' : 'interrupted';
    if (begun && (isDryRun || earlier === 'finished')) return { earlier, ...(await account(begun)) };
    if (!isDryRun) await probeFileStore();
    return { earlier, ...(await (isDryRun ? dryRun(run) : run(begun))) };
  } finally {
    await source.close();
  }
}

/** There is no second go at a source, so a grant that was forgotten must stop the first. */
function assertReadable({ tables }: Source): void {
  const closed = tables.find(
    ({ name, rows }) => rows === null && mappings.some(({ table }) => table === name),
  );
  if (closed) throw new Error(`This role may not read "${closed.name}". Grant it SELECT on every table.`);
}

async function bringAll(move: Move): Promise<void> {
  const { ledger } = move;
  for (const mapping of mappings) await importTable(move, mapping);
  if (!ledger.steps[SETTLING]) {
    const { offset = 0, highest = 0 } = ledger.idRanges.Companies ?? {};
    const ours = sql`company_id BETWEEN ${offset + 1} AND ${offset + highest}`;
    await advance(ledger, SETTLING, async () => {
      for (const mapping of mappings) await mapping.settle?.(ours);
      return { rows: 0, isDone: true };
    });
  }
  await importTable(move, opening);
}
