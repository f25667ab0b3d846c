import { daySchedule, type DaySchedule } from '@balcao/contracts';
import { z } from 'zod';
import type { Row } from '../Row.ts';

const days = z.array(z.record(z.string(), z.unknown()));

/** Some forks give each day two spans. */
const SPANS = ['', 'A', 'B'];

const timeOf = (written: unknown) =>
  typeof written === 'string'
    ? written
        .trim()
        .replace(/^(\d):/, '0$1:')
        .slice(0, 5)
    : '';

export function hoursOf(row: Row): DaySchedule[] {
  const spans = (days.safeParse(row.json('schedules')).data ?? []).flatMap((day) =>
    SPANS.map((span) => ({
      weekday: day.weekday,
      weekdayEn: day.weekdayEn,
      startTime: timeOf(day[`startTime${span}`]),
      endTime: timeOf(day[`endTime${span}`]),
    })).filter(({ startTime, endTime }) => startTime || endTime),
  );
  const readable = spans.flatMap((span) => daySchedule.safeParse(span).data ?? []);
  if (readable.length < spans.length) row.change('a day of its hours cannot be read, and is open all day');
  return readable;
}
