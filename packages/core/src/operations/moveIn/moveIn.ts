import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { sql } from '../../infra/database/index.ts';
import { probeFileStore } from '../../infra/files/index.ts';
import { writeCsv } from '../../infra/spreadsheets/index.ts';
import type { Conventions } from './conventions.ts';
import { dryRun } from './dryRun.ts';
import { importTable, type Move } from './importTable.ts';
import { advance, findLedger, startLedger, type Ledger } from './ledger.ts';
import { stepOf, type Mapping, type Plan } from './mapping.ts';
import { openOldFolder } from './oldFolder.ts';
import { listRemarks, reportOn, type MoveInReport } from './report.ts';
import { Source } from './source.ts';

const SETTLING = 'settling';

/** A system that can be moved in from. */
export interface OldSystem extends Conventions {
  planFor(source: Source): Promise<Plan>;
}

export interface MoveInOptions {
  databaseUrl: string;
  folder?: string;
  isDryRun: boolean;
  /** Gets, as CSV, every row that did not come as it was. */
  remarks?: Writable;
  onProgress: Move['onProgress'];
}

/** What an earlier run had done with this source. */
export type EarlierRun = 'none' | 'interrupted' | 'finished';

type Outcome = MoveInReport & { earlier: EarlierRun };

/** Brings an install in, or goes on doing so. */
export async function moveIn(system: OldSystem, options: MoveInOptions): Promise<Outcome> {
  const folder = await openOldFolder(options.folder, system.folder, options);
  const source = await Source.open(options.databaseUrl, system);
  try {
    return await follow(await system.planFor(source), { source, folder }, options);
  } finally {
    await source.close();
  }
}

async function follow(
  { mappings, opening }: Plan,
  { source, folder }: Pick<Move, 'source' | 'folder'>,
  { isDryRun, remarks, onProgress }: MoveInOptions,
): Promise<Outcome> {
  async function account(ledger: Ledger) {
    if (remarks) await pipeline(writeCsv(listRemarks(ledger), 'en'), remarks);
    return reportOn(source, ledger, [...mappings, opening]);
  }
  async function run(begun?: Ledger) {
    const ledger = begun ?? (await startLedger(source, mappings));
    await bringAll({ source, ledger, folder, mappings, onProgress }, opening);
    return account(ledger);
  }

  source.assertReadable(mappings.flatMap(({ table, alsoReads }) => [table, ...(alsoReads?.tables ?? [])]));
  const begun = await findLedger(source);
  const earlier = !begun ? 'none' : begun.steps[stepOf(opening)]?.isDone ? 'finished' : 'interrupted';
  if (begun && (isDryRun || earlier === 'finished')) return { earlier, ...(await account(begun)) };
  if (!isDryRun) await probeFileStore();
  return { earlier, ...(await (isDryRun ? dryRun(run) : run(begun))) };
}

async function bringAll(move: Move, opening: Mapping): Promise<void> {
  const { source, ledger, mappings } = move;
  for (const mapping of mappings) await importTable(move, mapping);
  if (!ledger.steps[SETTLING]) {
    const { offset = 0, highest = 0 } = ledger.idRanges[source.conventions.companies] ?? {};
    const ours = sql`company_id BETWEEN ${offset + 1} AND ${offset + highest}`;
    await advance(ledger, SETTLING, async () => {
      for (const mapping of mappings) await mapping.settle?.(ours);
      return { rows: 0, isDone: true };
    });
  }
  await importTable(move, opening);
}
