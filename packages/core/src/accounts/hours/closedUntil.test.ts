import { defaultSchedules, weekdays } from '@balcao/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { closedUntil } from './index.ts';

const MINUTE = 60_000;
const local = (time) => Date.parse(`${time}-03:00`);
const opening = (week, time, holidays = []) =>
  closedUntil({ week, holidays, timeZone: 'America/Sao_Paulo' }, local(time));
const everyDay = (day) => weekdays.map((weekdayEn) => ({ weekdayEn, ...day }));

it.each([
  ['2027-01-05T08:00', undefined],
  ['2027-01-05T17:59', undefined],
  ['2027-01-05T18:00', '2027-01-06T08:00'],
  ['2027-01-06T07:59', '2027-01-06T08:00'],
  ['2027-01-09T12:00', '2027-01-11T08:00'],
])('keeps the default week at %s', (time, opens) => {
  expect(opening(defaultSchedules, time)).toBe(opens && local(opens));
});

it('closes for lunch and on holidays, and stays open past midnight', () => {
  const shop = everyDay({ startTime: '08:00', endTime: '18:00', breakStart: '12:00', breakEnd: '13:30' });
  expect(opening(shop, '2027-01-05T12:00')).toBe(local('2027-01-05T13:30'));
  expect(opening(shop, '2027-12-24T19:00', ['12-25', '2027-12-26'])).toBe(local('2027-12-27T08:00'));

  const bar = everyDay({ startTime: '22:00', endTime: '04:00', breakStart: '01:00', breakEnd: '02:00' });
  expect(opening(bar, '2027-01-06T00:30')).toBeUndefined();
  expect(opening(bar, '2027-01-06T01:30')).toBe(local('2027-01-06T02:00'));
  expect(opening(bar, '2027-01-06T04:00')).toBe(local('2027-01-06T22:00'));

  expect(opening([], '2027-01-06T04:00')).toBeUndefined();
  expect(opening(everyDay({ startTime: '00:00', endTime: '00:00' }), '2027-01-06T04:00')).toBe(Infinity);
});

it('names one opening for a whole closed period, and is open at it', async () => {
  const time = fc.nat(47).map((half) => `${String(half >> 1).padStart(2, '0')}:${half % 2 ? '30' : '00'}`);
  const day = fc.record({
    weekdayEn: fc.constantFrom(...weekdays),
    startTime: time,
    endTime: time,
    breakStart: time,
    breakEnd: time,
  });
  const hours = fc.record({
    week: fc.array(day, { minLength: 6, maxLength: 14 }),
    holidays: fc.subarray(['03-13', '2027-03-15']),
    // New York's clocks change in this week.
    timeZone: fc.constantFrom('America/Sao_Paulo', 'America/New_York', 'Asia/Kolkata'),
  });
  const agrees = fc.property(hours, fc.nat(7 * 24 * 60), (given, minutes) => {
    const instant = Date.parse('2027-03-10T00:00Z') + minutes * MINUTE;
    const until = closedUntil(given, instant);
    fc.pre(until !== undefined && until !== Infinity);
    expect(until).toBeGreaterThan(instant);
    expect([closedUntil(given, until - 1), closedUntil(given, until)]).toEqual([until, undefined]);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 300 });
});
