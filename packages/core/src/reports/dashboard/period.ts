import { LONGEST_PERIOD_DAYS, type DashboardQuery } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';

/** Whole days of the company's calendar. */
export interface Period {
  first: DateTime;
  days: number;
}

export function periodOf({ days, date_from: from, date_to: to }: DashboardQuery, zone: string): Period {
  const today = DateTime.fromJSDate(now(), { zone }).startOf('day');
  if (days) return { first: today.minus({ days: days - 1 }), days };

  const last = to ? DateTime.fromISO(to, { zone }) : today;
  const first = from ? DateTime.fromISO(from, { zone }) : last.startOf('month');
  const length = Math.round(last.diff(first, 'days').days) + 1;
  if (length < 1) throw new AppError('ERR_PERIOD_BACKWARDS', { field: 'date_from' });
  if (length > LONGEST_PERIOD_DAYS)
    throw new AppError('ERR_PERIOD_TOO_LONG', { field: 'date_from', values: { limit: LONGEST_PERIOD_DAYS } });
  return { first, days: length };
}

/** Where summer time starts at midnight, a day starts at one. */
export const dayOf = ({ first }: Period, index: number): DateTime =>
  first.plus({ days: index }).startOf('day');

export const periodBefore = (period: Period): Period => ({ ...period, first: dayOf(period, -period.days) });

export const datesOf = (period: Period) => ({
  from: period.first.toFormat('yyyy-LL-dd'),
  to: dayOf(period, period.days - 1).toFormat('yyyy-LL-dd'),
});
