import { VERSION, type StepResult } from '@balcao/contracts';
import type { Connection } from '../../channels/connections/index.ts';
import { countUnsupported } from '../../inbox/messages/index.ts';
import { isAnyWorkerLive, readWorkerVersions } from '../../infra/cluster/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';
import { readWebVersion } from '../baileys/index.ts';
import type { NumberTestRun } from './NumberTestRun.ts';

/** For a bug report. It holds versions, codes and counts: nothing that anybody typed, and nothing that names them. */
export async function writeReport(connection: Connection, test: NumberTestRun | null): Promise<string> {
  const { id, channel, status, downReason } = connection;
  // In turn, since an audited call has one connection.
  const versions = await readWorkerVersions();
  const web = await readWebVersion();
  const isWorking = await isAnyWorkerLive();
  const unsupported = await countUnsupported(id);
  const facts = {
    Balcão: VERSION,
    Baileys: versions?.baileys ?? 'unknown',
    'WhatsApp Web': web ? `${web.version}, as given on ${dayOf(web.checkedAt)}` : 'not given by WhatsApp',
    Node: versions?.node ?? process.versions.node,
    Worker: isWorking ? 'running' : 'not running',
    Channel: channel,
    Status: downReason ? `${status} (${downReason})` : status,
    Test: test ? `${test.ending ?? 'running'}, started on ${dayOf(test.createdAt)}` : 'none',
  };
  return [
    Object.entries(facts).map(([name, value]) => `${name}: ${value}`),
    test?.steps.map(lineOf) ?? [],
    [
      `Unsupported messages:${unsupported.length > 0 ? '' : ' none'}`,
      ...unsupported.map(({ kind, total }) => `  ${kind}: ${total}`),
    ],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

const dayOf = (instant: Date) => instant.toISOString().slice(0, 10);

function lineOf({ step, state, milliseconds, reason }: StepResult): string {
  const time = milliseconds === null ? '' : `${(milliseconds / SECOND).toFixed(1)} s`;
  return `${step.padEnd(13)}${state.padEnd(13)}${time.padStart(8)}  ${reason ?? ''}`.trimEnd();
}
