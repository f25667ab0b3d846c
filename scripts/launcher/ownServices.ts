import fs from 'node:fs';
import path from 'node:path';
import { preparePostgres } from '../services/postgres.ts';
import { prepareRedis } from '../services/redis.ts';
import { say } from '../system/report.mjs';
import type { Environment, Settings } from './settings.ts';
import type { Supervisor } from './supervisor.ts';

/** Starts whichever of PostgreSQL and Redis has no URL yet. Returns the environment with both. */
export async function startOwnServices(
  { dataDir, env }: Settings,
  supervisor: Supervisor,
  marksFolder: string,
): Promise<Environment> {
  const folder = path.join(dataDir, 'postgres');
  if (!env.DATABASE_URL && !fs.existsSync(folder)) say(`Creating the database in ${folder}`);
  const postgres = env.DATABASE_URL ? undefined : await preparePostgres({ folder, marksFolder });
  const redis = env.REDIS_URL ? undefined : await prepareRedis(dataDir);
  await Promise.all(
    [postgres, redis].filter((own) => own !== undefined).map(({ plan }) => supervisor.keep(plan)),
  );
  return { ...env, DATABASE_URL: postgres?.url ?? env.DATABASE_URL, REDIS_URL: redis?.url ?? env.REDIS_URL };
}
