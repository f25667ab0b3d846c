import { isSettingKey, settingsFrom, settingValues, type Setting, type Settings } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Actor } from '../access/index.ts';
import { query, sql } from '../database/index.ts';
import { AppError, parseInput } from '../errors/index.ts';
import { publish, room } from '../live/index.ts';

export async function readSettings({ companyId }: Actor): Promise<Settings> {
  return settingsFrom(
    await query<Setting>(sql`SELECT key, value FROM settings WHERE company_id = ${companyId}`),
  );
}

/** The instant of a `companyTime`. */
export const readCompanyTime = async (actor: Actor, written: string): Promise<Date> =>
  DateTime.fromISO(written, { zone: (await readSettings(actor)).timeZone }).toJSDate();

export async function listSettings(actor: Actor): Promise<Setting[]> {
  return Object.entries(await readSettings(actor)).map(([key, value]) => ({ key, value }));
}

export async function changeSetting({ companyId }: Actor, key: string, given: string): Promise<Setting> {
  if (!isSettingKey(key)) throw new AppError('ERR_NO_SETTING_FOUND');
  const { value } = parseInput(z.object({ value: settingValues.shape[key] }), { value: given });
  await query(sql`
    INSERT INTO settings (company_id, key, value) VALUES (${companyId}, ${key}, ${value})
    ON CONFLICT (company_id, key) DO UPDATE SET value = excluded.value`);
  publish('settings', { companyId, rooms: [room.everyone] }, { action: 'update', setting: { key, value } });
  return { key, value };
}
