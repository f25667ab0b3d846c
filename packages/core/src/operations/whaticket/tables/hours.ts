import {
  daySchedule,
  readHolidays,
  settingValues,
  weekdays,
  weekSchedule,
  type DaySchedule,
} from '@balcao/contracts';
import { z } from 'zod';
import { changeSetting, readSettings } from '../../../accounts/settings/index.ts';
import { sql } from '../../../infra/database/index.ts';
import { exists, type Row } from '../../moveIn/index.ts';

const days = z.array(z.record(z.string(), z.unknown()));
/** Some forks give each day two spans. */
const SPANS = ['', 'A', 'B'];

/** As Ticketz has them. A weekday with no rule is closed. */
const rules = z.object({
  timezone: z.string().nullish(),
  weeklyRules: z.array(
    z.object({ days: z.array(z.string()), hours: z.array(z.object({ from: z.unknown(), to: z.unknown() })) }),
  ),
  overrides: z
    .array(z.object({ date: z.string(), closed: z.boolean().nullish(), repeat: z.string().nullish() }))
    .nullish(),
});

const timeOf = (written: unknown) =>
  typeof written === 'string'
    ? written
        .trim()
        .replace(/^(\d):/, '0$1:')
        .slice(0, 5)
    : '';

function spansByDay(given: z.output<typeof days>) {
  return given.flatMap((day) =>
    SPANS.map((span) => ({
      weekday: day.weekday,
      weekdayEn: day.weekdayEn,
      startTime: timeOf(day[`startTime${span}`]),
      endTime: timeOf(day[`endTime${span}`]),
    })).filter(({ startTime, endTime }) => startTime || endTime),
  );
}

function spansByRule({ weeklyRules }: z.output<typeof rules>) {
  return (weeklyRules.length > 0 ? weekdays : []).flatMap((weekdayEn) => {
    const hours = weeklyRules.flatMap((rule) =>
      rule.days.some((day) => day && weekdayEn.startsWith(day.toLowerCase())) ? rule.hours : [],
    );
    const spans = hours.map(({ from, to }) => ({ weekdayEn, startTime: timeOf(from), endTime: timeOf(to) }));
    return spans.length > 0 ? spans : { weekdayEn, startTime: '00:00', endTime: '00:00' };
  });
}

export function hoursOf(row: Row): DaySchedule[] {
  const given = row.json('schedules') ?? [];
  const [byDay, byRule] = [days.safeParse(given).data, rules.safeParse(given).data];
  if (!byDay && !byRule && JSON.stringify(given) !== '{}')
    row.change('its hours cannot be read, and it is always open');
  const spans: object[] = byRule ? spansByRule(byRule) : spansByDay(byDay ?? []);
  const readable = spans.flatMap((span) => daySchedule.safeParse(span).data ?? []);
  if (readable.length < spans.length) row.change('a day of its hours cannot be read, and is open all day');
  if (!weekSchedule.safeParse(readable).success)
    row.change('its hours have more spans than the screen can save');
  return readable;
}

/** Here a time zone and holidays are the company's, so a queue's count only where the company has none or goes by its queues' hours. */
export async function keepZoneAndHolidays(
  row: Row,
  companyId: number,
  whose: 'company' | 'queue',
): Promise<void> {
  const { timezone, overrides } = rules.safeParse(row.json('schedules')).data ?? {};
  const actor = { companyId };
  const hasZone = await exists('settings', sql`company_id = ${companyId} AND key = 'timeZone'`);
  if (timezone && !settingValues.shape.timeZone.safeParse(timezone).success)
    row.change('its time zone is not known, and was dropped');
  else if (timezone && !hasZone) await changeSetting(actor, 'timeZone', timezone);
  else if (timezone && timezone !== (await readSettings(actor)).timeZone)
    row.change("its hours are now in its company's time zone");

  for (const { date, closed, repeat } of overrides ?? []) {
    const { holidays, scheduleType } = await readSettings(actor);
    const list = [
      ...new Set([...readHolidays(holidays), repeat === 'yearly' ? date.slice(5, 10) : date.slice(0, 10)]),
    ].join(',');
    if (!closed) row.change('a day with special hours has the usual ones');
    else if (whose === 'queue' && scheduleType !== 'queue')
      row.change('its holidays were not in use, and were dropped');
    else if (!settingValues.shape.holidays.safeParse(list).success)
      row.change('a holiday cannot be read, and was dropped');
    else {
      if (whose === 'queue' && list !== holidays) row.change("its holidays are now the whole company's");
      await changeSetting(actor, 'holidays', list);
    }
  }
}
