import { createHash } from 'node:crypto';
import { DAY, HOUR, MINUTE, now } from '@balcao/core';
import type { DemoCompany, QueueName } from './company.ts';

const DAYS = 120;
const SAO_PAULO = -3 * HOUR;
/** From Sunday. */
const TICKETS_PER_WEEKDAY = [0, 15, 12, 11, 12, 14, 6];
const HOURS = [8, 9, 9, 9, 10, 10, 10, 10, 11, 11, 11, 12, 13, 14, 14, 14, 15, 15, 16, 16, 17];

const FIRST_NAMES =
  'Aline Breno Cíntia Davi Elisa Fábio Gisele Heitor Ingrid Jonas Kátia Lauro Mirela Nilo Olga Plínio Raquel Saulo Tânia Vítor'.split(
    ' ',
  );
const SURNAMES =
  'Abreu Bastos Coelho Dantas Esteves Falcão Guedes Leal Macedo Neves Pacheco Queiroz Rezende Seixas Valente'.split(
    ' ',
  );

type Topic = [queue: QueueName, question: string, answer: string, reason?: keyof DemoCompany['reasons']];

const TOPICS: Topic[] = [
  ['sales', 'Fechado, vou ficar com a 160.', 'Parabéns! Ela sai emplacada na sexta.', 'Venda feita'],
  ['sales', 'Aceitam minha moto na troca?', 'Aceitamos, sim. A avaliação é na hora.', 'Dúvida respondida'],
  ['sales', 'Tem consórcio de scooter?', 'Tem, em até 60 meses.', 'Dúvida respondida'],
  ['sales', 'Qual o valor da 300 zero?', 'Está R$ 24.900, com frete incluso.'],
  ['workshop', 'Quero marcar a revisão dos 6 mil.', 'Marcada para amanhã às 9h.', 'Serviço agendado'],
  [
    'workshop',
    'Trocam o óleo sem hora marcada?',
    'Já deixei um horário para você às 14h.',
    'Serviço agendado',
  ],
  ['finance', 'Até quando posso pagar a parcela?', 'Até o dia 10, sem juros.', 'Dúvida respondida'],
];

/** Resolved conversations of the last months: the same ones for the same day. */
export function pastMonths({ queues, staff }: DemoCompany) {
  let draws = 0;
  const chance = () => createHash('sha256').update(String(draws++)).digest().readUInt32BE() / 2 ** 32;
  const oneOf = <Item>(items: Item[]) => items[Math.floor(chance() * items.length)] as Item;
  /** Mostly short, and now and then long. */
  const about = (minutes: number) => -Math.log(1 - chance()) * minutes * MINUTE;

  function conversationOn(midnight: number, daysAgo: number) {
    const [queue, question, answer, reason = ''] = oneOf(TOPICS);
    const [name, surname] = [oneOf(FIRST_NAMES), oneOf(SURNAMES)];
    const { admin, supervisor, agent } = staff;
    const started = midnight + (oneOf(HOURS) + chance()) * HOUR;
    // The team has been getting quicker.
    const accepted = started + about(7 + daysAgo / 15);
    const replied = accepted + about(1.5);
    return {
      name: `${name} ${surname}`,
      number: `551197${4_100_001 + FIRST_NAMES.indexOf(name) * 7919 + SURNAMES.indexOf(surname) * 311}`,
      question,
      answer,
      reason,
      queue_id: queues[queue],
      user_id: oneOf(
        queue === 'finance' ? [supervisor, admin] : [agent, agent, agent, supervisor, supervisor, admin],
      ).userId,
      rating:
        chance() < 0.45 ? oneOf(replied - started > 20 * MINUTE ? [1, 1, 2, 3] : [2, 2, 3, 3, 3, 3]) : null,
      started_at: new Date(started),
      accepted_at: new Date(accepted),
      replied_at: new Date(replied),
      closed_at: new Date(replied + 3 * MINUTE + about(20)),
    };
  }

  const today = Math.floor((now().getTime() + SAO_PAULO) / DAY) * DAY - SAO_PAULO;
  return Array.from({ length: DAYS }, (_, index) => DAYS - 1 - index)
    .flatMap((daysAgo) => {
      const midnight = today - daysAgo * DAY;
      const usual = TICKETS_PER_WEEKDAY[new Date(midnight).getUTCDay()] ?? 0;
      return Array.from({ length: Math.round(usual * (0.7 + chance() * 0.6)) }, () =>
        conversationOn(midnight, daysAgo),
      );
    })
    .filter(({ closed_at: closedAt }) => closedAt < now())
    .toSorted((a, b) => Number(a.started_at) - Number(b.started_at));
}
