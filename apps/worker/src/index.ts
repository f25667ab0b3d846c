import { writeFile } from 'node:fs/promises';
import { config, joinWorkers, registerAdapters, SECOND, type Running } from '@balcao/core';
import { adapters } from './channels/index.ts';
import { keepConnections } from './connections/keepConnections.ts';
import { runExternalJobs } from './jobs/runExternalJobs.ts';
import { runJobs } from './jobs/runJobs.ts';
import { loop } from './loop.ts';
import { versions } from './versions.ts';

export async function startWorker(): Promise<Running> {
  registerAdapters(adapters);
  const presence = await joinWorkers(versions);
  const { HEARTBEAT_FILE } = config();
  const heartbeat = loop('heartbeat', 3 * SECOND, async () => {
    await presence.renew();
    if (HEARTBEAT_FILE) await writeFile(HEARTBEAT_FILE, '');
  });
  heartbeat.wake();
  const parts = [
    await runJobs(presence.workerId),
    runExternalJobs(presence.workerId),
    keepConnections(presence.workerId),
  ];
  return {
    async stop() {
      await Promise.all(parts.map((part) => part.stop()));
      await heartbeat.stop();
      await presence.leave();
    },
  };
}
