import type { RuleTrigger } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { readSettings } from '../../accounts/settings/index.ts';
import { readFields } from '../../contacts/fields/index.ts';
import { columnOf } from '../../contacts/segments/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { ofContactAlone } from './occasions.ts';
import type { Occasion } from './Rule.ts';

export type DateTrigger = Extract<RuleTrigger, { type: 'date' }>;

export const localTime = async (actor: Actor, at: Date): Promise<DateTime> =>
  DateTime.fromJSDate(at, { zone: (await readSettings(actor)).timeZone });

const timeOn = (day: DateTime, { time }: DateTrigger): Date =>
  day
    .startOf('day')
    .set({ hour: Number(time.slice(0, 2)), minute: Number(time.slice(3)) })
    .toJSDate();

export function nextScanAfter(instant: DateTime, trigger: DateTrigger): Date {
  const today = timeOn(instant, trigger);
  return today > instant.toJSDate() ? today : timeOn(instant.plus({ days: 1 }), trigger);
}

/** Those whose date makes a rule fire on this day. In a year with no 29 February, that day is kept on the 28th. */
export async function occasionsOn(actor: Actor, trigger: DateTrigger, day: DateTime): Promise<Occasion[]> {
  const field = (await readFields(actor)).find(({ key, type }) => key === trigger.field && type === 'date');
  if (!field) return [];
  const date = day.minus({ days: trigger.offsetDays });
  const monthDay = date.toFormat('MM-dd');
  const monthDays = monthDay === '02-28' && !date.isInLeapYear ? [monthDay, '02-29'] : [monthDay];
  const isDue = trigger.isYearly
    ? sql`right(${columnOf(field)}, 5) = ANY(${monthDays})`
    : sql`${columnOf(field)} = ${date.toISODate()}`;
  const contacts = await query<{ contactId: number }>(sql`
    SELECT id AS contact_id FROM contacts WHERE company_id = ${actor.companyId} AND NOT is_group AND ${isDue} ORDER BY id`);
  const times = { occurredAt: day.startOf('day').toJSDate(), dueAt: timeOn(day, trigger) };
  return contacts.map((contact) => ({ ...ofContactAlone, ...contact, ...times }));
}
