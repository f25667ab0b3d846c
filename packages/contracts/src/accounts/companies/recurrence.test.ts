import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays, daysBetween, nextDueDate, recurrenceMonths, recurrences, todayIn } from './recurrence.ts';

const anyDay = fc.integer({ min: 0, max: 40_000 }).map((days) => addDays('2000-01-01', days));
const monthOf = (day) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
const dayOf = (day) => Number(day.slice(8));

it("lands whole months later, on the due day or else on the month's last", async () => {
  const neverDrifts = fc.property(anyDay, fc.array(fc.constantFrom(...recurrences)), (start, payments) => {
    let due = start;
    for (const recurrence of payments) {
      const next = nextDueDate(due, recurrence, dayOf(start));
      expect(monthOf(next) - monthOf(due)).toBe(recurrenceMonths[recurrence]);
      const isLastDay = dayOf(addDays(next, 1)) === 1;
      expect(dayOf(next)).toBe(isLastDay ? Math.min(dayOf(start), dayOf(next)) : dayOf(start));
      due = next;
    }
  });
  await fc.assert(neverDrifts, { seed: 1, numRuns: 1000 });
});

it.each([
  ['2027-01-31', 'MENSAL', null, '2027-02-28'],
  ['2028-01-31', 'MENSAL', null, '2028-02-29'],
  ['2027-02-28', 'MENSAL', 31, '2027-03-31'],
  ['2027-02-28', 'MENSAL', null, '2027-03-28'],
  ['2028-02-29', 'ANUAL', null, '2029-02-28'],
  ['2027-11-30', 'TRIMESTRAL', null, '2028-02-29'],
])('goes from %s by %s, with due day %s, to %s', (from, recurrence, dueDay, to) => {
  expect(nextDueDate(from, recurrence, dueDay)).toBe(to);
});

it('counts back the days that were added', async () => {
  const undoes = fc.property(anyDay, fc.integer({ min: -999, max: 999 }), (day, days) => {
    expect(daysBetween(day, addDays(day, days))).toBe(days);
  });
  await fc.assert(undoes, { seed: 1, numRuns: 300 });
});

it("reads the day on the zone's calendar", () => {
  const instant = new Date('2027-01-01T02:00:00Z');
  expect([todayIn('America/Sao_Paulo', instant), todayIn('UTC', instant)]).toEqual([
    '2026-12-31',
    '2027-01-01',
  ]);
});
