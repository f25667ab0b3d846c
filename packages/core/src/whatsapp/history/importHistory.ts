import type { EventData } from '@balcao/contracts';
import { LeaseLost, type Channel, type Lease } from '../../channels/transport/index.ts';
import { isDatabaseDown } from '../../infra/database/index.ts';
import { defineJob, scheduleConnectionJob } from '../../infra/jobs/index.ts';
import { inTurn, SECOND } from '../../infra/runtime/index.ts';
import { readHistoryFile, settleHistoryFile, showHistoryProgress } from './historyFiles.ts';
import { importHistoryPart } from './importHistoryPart.ts';

const SHOW_EVERY = 3 * SECOND;

export const importHistory = defineJob({
  kind: 'connection',
  name: 'importHistory',
  atOnce: 1,
  tries: 6,
  run: (lease: Lease, { fileId }: { fileId: number }, channel: Channel) => importFile(lease, channel, fileId),
  giveUp: (lease, { fileId }) => settleHistoryFile(lease, fileId, 'failed'),
});

/** One file at a time in the whole process, since each is held in memory. One statement at a time leaves room for live messages. */
const importFile = (lease: Lease, channel: Channel, fileId: number): Promise<void> =>
  inTurn('history', async () => {
    const file = await readHistoryFile(fileId);
    if (!file) return;
    await showHistoryProgress(lease);
    const failures: unknown[] = [];
    let shownAt = performance.now();
    for await (const part of channel.readHistory?.(file) ?? []) {
      if (!channel.isOnline()) throw new Error('The connection went down');
      // One chat that cannot be stored must not cost the others.
      await importHistoryPart(lease, fileId, part).catch((error: unknown) => {
        if (error instanceof LeaseLost || isDatabaseDown(error)) throw error;
        failures.push(error);
      });
      if (performance.now() - shownAt > SHOW_EVERY) {
        await showHistoryProgress(lease);
        shownAt = performance.now();
      }
    }
    if (failures.length > 0) throw new AggregateError(failures.slice(0, 3), 'Some chats could not be stored');
    await settleHistoryFile(lease, fileId, 'imported');
  });

export const scheduleHistoryImport = ({
  connectionId,
  fileId,
}: EventData<'connection.historyOffered'>): Promise<void> =>
  scheduleConnectionJob(connectionId, importHistory, { fileId });
