import { z } from 'zod';
import { because } from '../../infra/errors/index.ts';

/** In ISO order, so that a weekday's number is its place here plus one. */
export const weekdays = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;

const timeOfDay = z
  .string()
  .trim()
  .refine((time) => /^(([01]\d|2[0-3]):[0-5]\d|24:00)?$/.test(time), because('timeOfDay'));

/** Blank is open all day, 00:00 to 00:00 is closed, and an end before the start is on the next day. */
export const daySchedule = z
  .object({
    weekday: z.string().max(30).optional(),
    weekdayEn: z
      .string()
      .toLowerCase()
      .pipe(z.enum(weekdays))
      .meta({ examples: ['monday'] }),
    startTime: timeOfDay.meta({ examples: ['08:00'] }),
    endTime: timeOfDay.meta({ examples: ['18:00'] }),
    breakStart: timeOfDay.optional(),
    breakEnd: timeOfDay.optional(),
  })
  .superRefine((day, context) => {
    for (const pair of [['startTime', 'endTime'] as const, ['breakStart', 'breakEnd'] as const]) {
      const [blank, ...others] = pair.filter((field) => !day[field]);
      if (blank && others.length === 0)
        context.addIssue({ code: 'custom', path: [blank], ...because('required') });
    }
  });
export type DaySchedule = z.output<typeof daySchedule>;

/** A weekday that is missing is open all day. One listed twice is open in both spans. */
export const weekSchedule = z.array(daySchedule).max(28);

const PORTUGUESE = [
  'Segunda-feira',
  'Terça-feira',
  'Quarta-feira',
  'Quinta-feira',
  'Sexta-feira',
  'Sábado',
  'Domingo',
];

export const defaultSchedules: DaySchedule[] = weekdays.map((weekdayEn, index) => ({
  weekday: PORTUGUESE[index],
  weekdayEn,
  startTime: weekdayEn === 'sunday' ? '00:00' : '08:00',
  endTime: weekdayEn === 'sunday' ? '00:00' : weekdayEn === 'saturday' ? '12:00' : '18:00',
}));

/** The setting `holidays`: `2027-03-26` for one year, `12-25` for every year, with commas between. */
export const readHolidays = (list: string): string[] => list.split(/[\s,]+/).filter(Boolean);

export const isHoliday = (text: string): boolean =>
  z.iso.date().safeParse(text.length === '12-25'.length ? `2024-${text}` : text).success;
