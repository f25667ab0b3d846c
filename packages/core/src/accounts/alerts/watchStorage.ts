import { query, sql } from '../../infra/database/index.ts';
import { GIGABYTE, readDisk, selectStorage, type Storage } from '../../infra/files/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { config, SECOND } from '../../infra/runtime/index.ts';
import { setAlerts } from './raiseAlert.ts';

const NEARLY_FULL = 0.9;

export const watchStorage = defineJob({
  kind: 'recurring',
  name: 'watchStorage',
  every: 30 * SECOND,
  async run() {
    await query(sql`
      WITH taken AS (
        DELETE FROM file_tallies WHERE of_company IN (SELECT of_company FROM file_tallies WHERE NOT is_summed) RETURNING *)
      INSERT INTO file_tallies SELECT of_company, sum(bytes), true FROM taken GROUP BY of_company HAVING sum(bytes) <> 0`);
    await alertOfQuotas();
    await alertOfDisk();
  },
});

async function alertOfQuotas(): Promise<void> {
  const crowded = await query<Storage & { companyId: number }>(sql`
    SELECT * FROM (${selectStorage}) AS storage
    WHERE allowed_bytes > 0 AND used_bytes >= allowed_bytes * ${NEARLY_FULL}::float8`);
  const causes = (isFull: boolean) =>
    crowded
      .filter(({ usedBytes, allowedBytes }) => usedBytes >= allowedBytes === isFull)
      .map(({ companyId }) => ({ companyId }));
  await setAlerts('storageNearlyFull', causes(false));
  await setAlerts('storageFull', causes(true));
}

async function alertOfDisk(): Promise<void> {
  const { state } = await readDisk();
  const causes = state === 'ok' ? [] : await diskCauses();
  await setAlerts('diskLow', state === 'low' ? causes : []);
  await setAlerts('diskFull', state === 'low' ? [] : causes);
}

/** One for each company that has a super. */
async function diskCauses() {
  const [largest] = await query<{ name: string }>(sql`${selectStorage} ORDER BY used_bytes DESC, 1 LIMIT 1`);
  const hosts = await query<{ companyId: number }>(sql`SELECT DISTINCT company_id FROM users WHERE super`);
  const gigabytes = Number((config().DISK_RESERVE_BYTES / GIGABYTE).toFixed(1));
  return hosts.map(({ companyId }) => ({ companyId, values: { gigabytes, name: largest?.name ?? '' } }));
}
