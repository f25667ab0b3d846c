import { weekdays, type DaySchedule } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { defineEvent } from '../../infra/events/index.ts';

export const hoursChanged = defineEvent('company.hoursChanged');

export interface Hours {
  week: DaySchedule[];
  /** Each as `2027-03-26` or, for every year, `12-25`. */
  holidays: string[];
  timeZone: string;
}

type Span = [from: number, until: number];

/** No run of holidays is longer than this. */
const DAYS_AHEAD = 60;

/** Nothing while it is open. Otherwise the instant at which it opens, or `Infinity` if that is not in sight. */
export function closedUntil(hours: Hours, instant: number): number | undefined {
  const today = DateTime.fromMillis(instant, { zone: hours.timeZone }).startOf('day');
  let opening = Infinity;
  // Yesterday's span may run past midnight.
  for (let days = -1; days <= DAYS_AHEAD && today.plus({ days }).toMillis() < opening; days++) {
    for (const [from, until] of spansOf(hours, today.plus({ days }))) {
      if (from <= instant && instant < until) return undefined;
      if (from > instant && from < until) opening = Math.min(opening, from);
    }
  }
  return opening;
}

/** No target runs for longer than this, however seldom it is open. */
const LONGEST_COUNT_DAYS = 800;

/**
 * Gives the function that finds the instant at which so many milliseconds of opening hours have passed since another,
 * or `Infinity`. It remembers each day's spans, so make one for many calls.
 */
export function openTimeCounter(hours: Hours): (from: number, length: number) => number {
  const days = new Map<number, { spans: Span[]; next: DateTime }>();
  function read(day: DateTime) {
    const known = days.get(day.toMillis()) ?? {
      spans: spansOf(hours, day).toSorted(([a], [b]) => a - b),
      next: day.plus({ days: 1 }).startOf('day'),
    };
    days.set(day.toMillis(), known);
    return known;
  }
  return (from, length) => {
    let [reached, left] = [from, length];
    // Yesterday's span may run past midnight.
    let day: DateTime = DateTime.fromMillis(from, { zone: hours.timeZone }).minus({ days: 1 }).startOf('day');
    for (let count = 0; count < LONGEST_COUNT_DAYS; count++) {
      const { spans, next } = read(day);
      for (const [opens, closes] of spans) {
        const start = Math.max(opens, reached);
        if (start >= closes) continue;
        if (closes - start >= left) return start + left;
        [reached, left] = [closes, left - (closes - start)];
      }
      day = next;
    }
    return Infinity;
  };
}

/** The spans that belong to a day. A holiday has none, though the night before it runs to its end. */
function spansOf({ week, holidays }: Hours, day: DateTime): Span[] {
  const date = day.toFormat('yyyy-LL-dd');
  if (holidays.some((holiday) => date.endsWith(holiday))) return [];
  const listed = week.filter(({ weekdayEn }) => weekdayEn === weekdays[day.weekday - 1]);
  return (listed.length > 0 ? listed : [{}]).flatMap((schedule: Partial<DaySchedule>): Span[] => {
    const [start, end] = [schedule.startTime || '00:00', schedule.endTime || '24:00'];
    const at = (time: string) => {
      const [hour, minute] = time.split(':').map(Number);
      return day
        .plus({ days: Number(time < start) })
        .set({ hour, minute })
        .toMillis();
    };
    const [from, until] = [at(start), at(end)];
    if (!schedule.breakStart || !schedule.breakEnd) return [[from, until]];
    const [pause, resume] = [at(schedule.breakStart), at(schedule.breakEnd)];
    if (pause >= resume) return [[from, until]];
    return [
      [from, Math.min(pause, until)],
      [resume, until],
    ];
  });
}
