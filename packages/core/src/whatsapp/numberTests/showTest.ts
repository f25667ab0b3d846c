import type { numberTest } from '@balcao/contracts';
import type { z } from 'zod';
import { connectionService, type Connection } from '../../channels/connections/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { NumberTestRun } from './NumberTestRun.ts';
import { writeReport } from './report.ts';

export type NumberTestView = z.input<typeof numberTest>;

export const viewTest = (
  { code, steps, ending, createdAt }: NumberTestRun,
  { number }: Connection,
): NumberTestView => ({
  code,
  link: `https://wa.me/${number ?? ''}?text=${code}`,
  steps,
  ending,
  startedAt: createdAt,
});

/** There is a report even with no test, since a number that will not connect needs one most. */
export async function showNumberTest(actor: Actor, connectionId: number) {
  const connection = await connectionService.find(actor, connectionId);
  const test = await NumberTestRun.findOne({ where: { connectionId } });
  return {
    name: connection.name,
    test: test && viewTest(test, connection),
    report: await writeReport(connection, test),
  };
}

/** Without the report, for whoever reads it many times a second. */
export async function readNumberTest(actor: Actor, connectionId: number): Promise<NumberTestView> {
  const connection = await connectionService.find(actor, connectionId);
  const test = await NumberTestRun.findOne({ where: { connectionId } });
  if (!test) throw new AppError('ERR_TEST_NOT_RUNNING');
  return viewTest(test, connection);
}
