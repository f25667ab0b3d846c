import { AppError } from '../errors/index.ts';
import { redis } from '../live/index.ts';
import { isAnyWorkerLive } from '../workers/index.ts';

export async function assertHealthy(): Promise<void> {
  const [worker, ping] = await Promise.allSettled([isAnyWorkerLive(), redis().ping()]);
  const missing = [
    worker.status === 'rejected' ? 'PostgreSQL' : !worker.value && 'worker',
    ping.status === 'rejected' && 'Redis',
  ].filter(Boolean);
  if (missing.length > 0) throw new AppError('ERR_UNAVAILABLE', { values: { parts: missing.join(', ') } });
}

export * from './measureInstall.ts';
