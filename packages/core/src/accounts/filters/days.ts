import type { AnniversaryPeriod, Operator } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { now } from '../../infra/runtime/index.ts';

const todayIn = (zone: string) => DateTime.fromJSDate(now(), { zone }).startOf('day');

/** The days that a condition covers, from the start of one until the start of another. Either end may be open. */
export function spanOf(op: Operator, value: unknown, zone: string): { from?: DateTime; until?: DateTime } {
  const inDays = (days: number) => todayIn(zone).plus({ days });
  if (op === 'inLastDays') return { from: inDays(1 - Number(value)), until: inDays(1) };
  if (op === 'overDaysAgo') return { until: inDays(1 - Number(value)) };
  if (op === 'inNextDays') return { from: inDays(0), until: inDays(Number(value) + 1) };
  const day = DateTime.fromISO(String(value), { zone }).startOf('day');
  return {
    from: op === 'atMost' ? undefined : day,
    until: op === 'atLeast' ? undefined : day.plus({ days: 1 }).startOf('day'),
  };
}

/** As `MM-DD`. In a year with no 29 February, that day is kept on the 28th. */
export function anniversariesIn(period: AnniversaryPeriod, zone: string): string[] {
  const today = todayIn(zone);
  const days: string[] = [];
  for (let day = today.startOf(period); day <= today.endOf(period); day = day.plus({ days: 1 })) {
    days.push(day.toFormat('MM-dd'));
    if (days.at(-1) === '02-28' && !day.isInLeapYear) days.push('02-29');
  }
  return days;
}
