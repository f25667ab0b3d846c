import { defaultCampaignSettings } from '@balcao/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { finishingTime, FRESH_PACE, limitAt, openingFrom, paceAfter } from './pace.ts';

const rules = { ...defaultCampaignSettings, timeZone: 'America/Sao_Paulo' };
const noon = new Date('2026-03-10T12:00:00-03:00');

it('waits at least the interval, and under twice it', () => {
  const chances = fc.double({ min: 0, max: 1, noNaN: true });
  const check = fc.property(
    fc.integer({ min: 1, max: 60 }),
    fc.nat(19),
    chances,
    (messageInterval, streak, chance) => {
      const { nextAt } = paceAfter(noon, { ...FRESH_PACE, streak }, { ...rules, messageInterval }, chance);
      const share = (Number(nextAt) - Number(noon)) / 1000 / (streak === 19 ? 60 : messageInterval);
      return share >= 1 && share < 2;
    },
  );
  void fc.assert(check, { seed: 5 });
});

it('expects to finish at a time when it may send', () => {
  const hour = fc.nat(23).map((n) => `${String(n).padStart(2, '0')}:00`);
  const check = fc.property(fc.integer({ min: 1, max: 3000 }), hour, hour, (count, sendFrom, sendUntil) => {
    const limited = { ...rules, sendFrom, sendUntil, dailyCap: 500 };
    const end = finishingTime(count, noon, FRESH_PACE, limited);
    return end !== null && end >= noon && limitAt(end, FRESH_PACE, limited) === undefined;
  });
  void fc.assert(check, { seed: 5 });
  const capped = { ...rules, dailyCap: 100, sendFrom: '08:00', sendUntil: '18:00' };
  expect(finishingTime(201, noon, FRESH_PACE, capped)).toEqual(new Date('2026-03-12T08:00:00-03:00'));
});

it('finds the first minute within sending hours', () => {
  const hour = fc.nat(23).map((n) => `${String(n).padStart(2, '0')}:00`);
  const check = fc.property(fc.nat(1440), hour, hour, (minutes, sendFrom, sendUntil) => {
    const [at, limited] = [new Date(+noon + minutes * 60_000), { ...rules, sendFrom, sendUntil }];
    const isOpen = (time: number) => limitAt(new Date(time), FRESH_PACE, limited) === undefined;
    const opening = +openingFrom(at, limited);
    if (isOpen(+at)) return opening === +at;
    return opening > +at && opening < +at + 86_400_000 && isOpen(opening) && !isOpen(opening - 1);
  });
  void fc.assert(check, { seed: 5 });
});

it("counts the pause before each of a recipient's messages", () => {
  const atOnce = { ...rules, messageInterval: 0, longerIntervalAfter: 0 };
  const seconds = (parts: number) =>
    (Number(finishingTime(101, noon, FRESH_PACE, atOnce, parts)) - Number(noon)) / 1000;
  expect([seconds(1), seconds(21)]).toEqual([10, 210]);
});
