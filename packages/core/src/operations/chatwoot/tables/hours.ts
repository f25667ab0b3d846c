import { settingValues, weekdays, weekSchedule, type DaySchedule } from '@balcao/contracts';
import { changeSetting, readSettings } from '../../../accounts/settings/index.ts';
import { sql } from '../../../infra/database/index.ts';
import { exists, type Cells, type Row } from '../../moveIn/index.ts';

/** For a join named `hours`. */
export const HOURS =
  'SELECT json_agg(working_hours ORDER BY day_of_week) FROM working_hours WHERE inbox_id = t.id';

const timeOf = (day: Cells, edge: 'open' | 'close') =>
  [`${edge}_hour`, `${edge}_minutes`].map((column) => day.text(column).padStart(2, '0')).join(':');

function spanOf(day: Cells) {
  if (day.flag('closed_all_day')) return { startTime: '00:00', endTime: '00:00' };
  if (day.flag('open_all_day')) return { startTime: '', endTime: '' };
  return { startTime: timeOf(day, 'open'), endTime: timeOf(day, 'close') };
}

export function hoursOf(row: Row): DaySchedule[] {
  // There, the week starts with 0 on Sunday.
  const days = row
    .parts('hours')
    .map((day) => ({ weekdayEn: weekdays.at(day.count('day_of_week') - 1), ...spanOf(day) }));
  const week = weekSchedule.safeParse(days).data;
  if (!week) row.change('its hours cannot be read, and it is always open');
  return week ?? [];
}

/** Here the time zone is the company's, which takes that of its first inbox with hours. */
export async function keepZone(row: Row): Promise<void> {
  const company = { companyId: row.companyId };
  const zone = row.parsed('timezone', settingValues.shape.timeZone);
  if (!zone) return;
  if (!(await exists('settings', sql`company_id = ${row.companyId} AND key = 'timeZone'`)))
    await changeSetting(company, 'timeZone', zone);
  else if (zone !== (await readSettings(company)).timeZone)
    row.change("its hours are now in its company's time zone");
}
