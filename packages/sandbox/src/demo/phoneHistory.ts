import { DAY, fromNow, MINUTE } from '@balcao/core';

/** Customers speak first, and the two sides take turns. */
const chat = (number: string, name: string, daysAgo: number, texts: string[]) => ({
  with: number,
  name,
  messages: texts.map((text, turn) => ({
    text,
    fromMe: turn % 2 === 1,
    sentAt: fromNow(turn * 3 * MINUTE - daysAgo * DAY),
  })),
});

/** What the demo's phone holds from before it was connected. */
export const phoneHistory = () => [
  chat('5511987652001', 'Valdir Nogueira', 84, [
    'Boa tarde! A revisão dos 6 mil precisa agendar?',
    'Precisa sim, Valdir. Tenho quinta às 9h.',
    'Fechado, até quinta 👍',
  ]),
  chat('5511987652002', 'Cida Ramos', 87, [
    'Meu documento já ficou pronto?',
    'Chegou hoje, Cida. Pode retirar até as 18h.',
    'Obrigada!',
  ]),
];
