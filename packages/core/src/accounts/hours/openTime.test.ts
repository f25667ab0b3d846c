import { weekdays } from '@balcao/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { closedUntil, openTimeCounter } from './index.ts';

const HOUR = 3_600_000;
const hour = fc.integer({ min: 0, max: 23 }).map((value) => `${String(value).padStart(2, '0')}:00`);
const day = fc.record({ weekdayEn: fc.constantFrom(...weekdays), startTime: hour, endTime: hour });

it('counts only the hours in which it is open, over nights, holidays and changes of the clock', async () => {
  const hours = fc.record({
    week: fc.array(day, { maxLength: 9 }),
    holidays: fc.constantFrom([], ['03-15'], ['2027-03-14', '03-16']),
    timeZone: fc.constantFrom('America/Sao_Paulo', 'America/New_York'),
  });
  await fc.assert(
    fc.property(hours, fc.nat(120), fc.integer({ min: 1, max: 20 }), (given, offset, length) => {
      const from = Date.parse('2027-03-11T00:00Z') + offset * HOUR;
      let [reached, counted] = [from, 0];
      for (; counted < length; reached += HOUR) if (closedUntil(given, reached) === undefined) counted++;
      expect(openTimeCounter(given)(from, length * HOUR)).toBe(reached);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('never ends where it never opens', () => {
  const week = weekdays.map((weekdayEn) => ({ weekdayEn, startTime: '00:00', endTime: '00:00' }));
  expect(openTimeCounter({ week, holidays: [], timeZone: 'UTC' })(0, 1)).toBe(Infinity);
});
