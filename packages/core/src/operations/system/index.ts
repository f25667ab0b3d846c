import { isAnyWorkerLive } from '../../infra/cluster/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { readDisk } from '../../infra/files/index.ts';
import { redis } from '../../infra/realtime/index.ts';

/** With the disk in its reserve it does not fail, or a balancer would cut off the texts that the reserve is for. */
export async function checkHealth() {
  const [worker, ping] = await Promise.allSettled([isAnyWorkerLive(), redis().ping()]);
  const { state: disk } = await readDisk();
  const missing = [
    worker.status === 'rejected' ? 'PostgreSQL' : !worker.value && 'worker',
    ping.status === 'rejected' && 'Redis',
    disk === 'full' && 'disk',
  ].filter(Boolean);
  if (disk === 'full' || missing.length > 0)
    throw new AppError('ERR_UNAVAILABLE', { values: { parts: missing.join(', ') } });
  return { status: disk === 'reserve' ? 'degraded' : 'ok', disk } as const;
}

export * from './measureInstall.ts';
