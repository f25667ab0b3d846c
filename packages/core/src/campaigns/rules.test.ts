import { defaultCampaignSettings } from '@balcao/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { finishingTime, FRESH_PACE, limitAt, paceAfter } from './pace.ts';
import { isBareAnswer, optOutKeywordIn, readAnswer } from './readAnswer.ts';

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

it('reads answers and keywords as people write them', () => {
  for (const text of ['NÃO', 'agora nao', 'n', 'No, gracias', '👎', 'não tenho interesse'])
    expect(readAnswer(text)).toBe('no');
  for (const text of ['Sim!', 'sí', 'pode mandar', '👍', '1']) expect(readAnswer(text)).toBe('yes');
  for (const text of ['quem é?', 'no sábado pode', 'sim, quanto custa?', ''])
    expect(readAnswer(text)).toBe('unclear');
  const mixed = ['Não tenho interesse, obrigado', '👎', 'Sim', 'Minha moto não liga', 'quem é?'];
  expect(mixed.map(isBareAnswer)).toEqual([true, true, true, false, false]);
  expect(['*Parar*', 'stop.', 'vou sair agora'].map(optOutKeywordIn)).toEqual(['PARAR', 'STOP', undefined]);
});
