import { writeFile } from 'node:fs/promises';
import { baileysContentOf, config, joinWorkers, SECOND, type Running } from '@balcao/core';
import { inBaileysForm } from './channels/index.ts';
import { keepConnections } from './connections/keepConnections.ts';
import { runJobs } from './jobs/runJobs.ts';
import { runOutsideJobs } from './jobs/runOutsideJobs.ts';
import { loop } from './loop.ts';

export async function startWorker(): Promise<Running> {
  baileysContentOf.fill(inBaileysForm);
  const presence = await joinWorkers();
  const { HEARTBEAT_FILE } = config();
  const heartbeat = loop('heartbeat', 3 * SECOND, async () => {
    await presence.renew();
    if (HEARTBEAT_FILE) await writeFile(HEARTBEAT_FILE, '');
  });
  heartbeat.wake();
  const parts = [
    await runJobs(presence.workerId),
    runOutsideJobs(presence.workerId),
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
