import path from 'node:path';
import { startDaemon, type Daemon } from '../../scripts/processes/daemon.ts';
import { foldersIn } from '../../scripts/processes/orphans.ts';
import { preparePostgres } from '../../scripts/services/postgres.ts';
import { prepareRedis } from '../../scripts/services/redis.ts';
import { programs } from '../../scripts/toolchain/programs.mjs';
import { provide } from '../../scripts/toolchain/provide.mjs';

export async function startPostgres(settings: string[], runFolder: string) {
  // Installed now if it is missing, and not inside some test's time limit.
  await provide(programs.redis);
  const marksFolder = foldersIn(runFolder).marks;
  const folder = path.join(runFolder, 'postgres');
  const { url, plan } = await preparePostgres({ folder, marksFolder, settings });
  const daemon = startDaemon(plan, marksFolder);
  await daemon.ready();
  return { url, stop: () => daemon.stop() };
}

export async function createRedis(runFolder: string) {
  const { url, plan } = await prepareRedis(runFolder);
  let daemon: Daemon | undefined;
  return {
    url,
    start: async () => {
      daemon ??= startDaemon(plan, foldersIn(runFolder).marks);
      await daemon.ready();
    },
    stop: async () => {
      await daemon?.stop();
      daemon = undefined;
    },
  };
}
