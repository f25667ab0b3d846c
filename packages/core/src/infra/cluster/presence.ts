import pg from 'pg';
import { query, queryOne, sql } from '../database/index.ts';
import { signal } from '../realtime/index.ts';
import { config, log } from '../runtime/index.ts';

/** What a worker runs on, which no other process can tell. */
export interface WorkerVersions {
  node: string;
  baileys: string;
}

export interface WorkerPresence {
  workerId: number;
  /** Call every few seconds. It renews all of the worker's leases and claims at once. */
  renew(): Promise<void>;
  leave(): Promise<void>;
}

/** Enters this process in `live_workers`, by a heartbeat and by a lock that dies with its connection. */
export async function joinWorkers(versions: WorkerVersions): Promise<WorkerPresence> {
  await query(sql`DELETE FROM workers WHERE alive_until < now() - interval '1 day'`);
  const { id } = await queryOne<{ id: number }>(
    sql`INSERT INTO workers (alive_until) VALUES (now()) RETURNING id`,
  );
  let client: pg.Client | undefined;
  let wasCutOff = false;

  async function drop(): Promise<void> {
    const dropped = client;
    client = undefined;
    await dropped?.end().catch(() => {});
  }

  async function renew(): Promise<void> {
    try {
      if (!client) {
        client = new pg.Client({
          connectionString: config().DATABASE_URL,
          query_timeout: 5000,
          connectionTimeoutMillis: 5000,
        });
        client.on('error', (err) => log.warn({ err }, 'The worker lost its database connection'));
        await client.connect();
        await client.query(`SELECT pg_advisory_lock_shared('workers'::regclass::integer, $1)`, [id]);
      }
      await client.query(
        `INSERT INTO workers VALUES ($1, now() + interval '15 seconds', $2)
         ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until, versions = excluded.versions`,
        [id, versions],
      );
      // A commit that was under way may have held, though its process was told that it failed.
      if (wasCutOff) signal('eventsLost', {});
      wasCutOff = false;
    } catch (error) {
      wasCutOff = true;
      await drop();
      throw error;
    }
  }

  await renew();
  return { workerId: id, renew, leave: drop };
}

export async function isAnyWorkerLive(): Promise<boolean> {
  return (await query(sql`SELECT id FROM live_workers LIMIT 1`)).length > 0;
}

/** Of the worker that was last heard from. */
export async function readWorkerVersions(): Promise<WorkerVersions | undefined> {
  const [latest] = await query<{ versions: WorkerVersions }>(
    sql`SELECT versions FROM workers WHERE versions IS NOT NULL ORDER BY alive_until DESC LIMIT 1`,
  );
  return latest?.versions;
}
