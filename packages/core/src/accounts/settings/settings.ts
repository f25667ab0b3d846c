import {
  isSettingKey,
  SECRET_MASK,
  settingsFrom,
  settingValues,
  todayIn,
  type Setting,
  type Settings,
} from '@balcao/contracts';
import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Actor } from '../../infra/access/index.ts';
import { batchCachedQuery, query, sql } from '../../infra/database/index.ts';
import { AppError, parseInput } from '../../infra/errors/index.ts';
import { publish, room, signal } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { seal, unseal } from '../../infra/secrets/index.ts';
import { hoursChanged } from '../hours/index.ts';

const SECRET_KEY = 'asaas';

export async function readSettings({ companyId }: Actor): Promise<Settings> {
  return settingsFrom(
    await batchCachedQuery<Setting>(
      `settings ${companyId}`,
      sql`SELECT key, value FROM settings WHERE company_id = ${companyId}`,
    ),
  );
}

export async function readSecretSetting({ companyId }: Actor, key: typeof SECRET_KEY): Promise<string> {
  const [row] = await query<{ sealed: Buffer | null }>(
    sql`SELECT sealed FROM settings WHERE company_id = ${companyId} AND key = ${key}`,
  );
  return row?.sealed ? unseal(row.sealed).toString() : '';
}

/** The instant of a `companyTime`. */
export const readCompanyTime = async (actor: Actor, written: string): Promise<Date> =>
  DateTime.fromISO(written, { zone: (await readSettings(actor)).timeZone }).toJSDate();

export async function listSettings(actor: Actor): Promise<Setting[]> {
  return Object.entries(await readSettings(actor)).map(([key, value]) => ({ key, value }));
}

export async function changeSetting({ companyId }: Actor, key: string, given: string): Promise<Setting> {
  if (!isSettingKey(key)) throw new AppError('ERR_NO_SETTING_FOUND');
  const { value: typed } = parseInput(z.object({ value: settingValues.shape[key] }), { value: given });
  const isSecret = key === SECRET_KEY && typed !== '';
  if (isSecret && typed === SECRET_MASK) return { key, value: (await readSettings({ companyId }))[key] };
  const [value, sealed] = isSecret ? [SECRET_MASK, seal(typed)] : [typed, null];
  await query(sql`
    INSERT INTO settings (company_id, key, value, sealed) VALUES (${companyId}, ${key}, ${value}, ${sealed})
    ON CONFLICT (company_id, key) DO UPDATE SET value = excluded.value, sealed = excluded.sealed`);
  if (['scheduleType', 'holidays', 'timeZone'].includes(key)) await hoursChanged.emit({ companyId }, {});
  publish('settings', { companyId, rooms: [room.everyone] }, { action: 'update', setting: { key, value } });
  if (key === 'agentsManageConnections') signal('accessChanged', { companyId });
  return { key, value };
}

export const companyToday = async (actor: Actor): Promise<string> =>
  todayIn((await readSettings(actor)).timeZone, now());
