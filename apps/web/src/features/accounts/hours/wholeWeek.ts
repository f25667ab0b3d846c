import { weekdays, type DaySchedule } from '@balcao/contracts';

export const MIDNIGHT = '00:00';

/** The same hours as the editor shows them: every day in order, and no 24:00, which a time input cannot hold. */
export const wholeWeek = (week: DaySchedule[]): DaySchedule[] =>
  weekdays.flatMap((weekdayEn) => {
    const spans = week.filter((day) => day.weekdayEn === weekdayEn);
    return spans.length > 0 ? spans.map(onTheClock) : [{ weekdayEn, startTime: '', endTime: '' }];
  });

function onTheClock(day: DaySchedule): DaySchedule {
  if (day.endTime !== '24:00') return day;
  return day.startTime === MIDNIGHT ? { ...day, startTime: '', endTime: '' } : { ...day, endTime: MIDNIGHT };
}
