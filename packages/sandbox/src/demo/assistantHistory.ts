import { Ack, type HandOverReason } from '@balcao/contracts';
import {
  addArticle,
  changeTicket,
  keepSources,
  lockTicket,
  query,
  recordAiRound,
  recordHandOver,
  recordTokens,
  runAction,
  sql,
} from '@balcao/core';
import type { DemoCompany } from './company.ts';
import { conversationPlayer } from './conversationPlayer.ts';
import { demoClock } from './demoClock.ts';
import { DAYS, HOURS } from './script.ts';

const CLUB = {
  source: 'Clube Duas Rodas',
  text: 'A assinatura do Clube Duas Rodas custa R$ 39,90 por mês. O clube dá guincho em até 100 km e uma lavagem por mês. O cancelamento do clube não tem multa.',
};

interface Chat {
  name: string;
  minutesAgo: number;
  question: string;
  answer: string;
  /** A question after that, to which it finds no answer. */
  unanswered?: string;
  score?: number;
}

const CHATS: Chat[] = [
  {
    name: 'Otávio Brandão',
    minutesAgo: 3 * DAYS,
    question: 'O clube tem guincho?',
    answer: 'Tem, sim: o clube dá guincho em até 100 km.',
    score: 3,
  },
  {
    name: 'Sílvia Nogueira',
    minutesAgo: 2 * HOURS,
    question: 'Tem multa para cancelar o clube?',
    answer: 'Não, o cancelamento não tem multa.',
    score: 3,
  },
  {
    name: 'Wagner Peixoto',
    minutesAgo: 25,
    question: 'Quanto custa o Clube Duas Rodas?',
    answer: 'A assinatura custa R$ 39,90 por mês, com guincho e uma lavagem.',
    unanswered: 'Vale para quadriciclo?',
  },
];

/** Conversations as the AI leaves them. They are written here, since seeding waits for no job. */
export async function replayAssistant(
  company: DemoCompany,
  prompt: { id: number; name: string },
): Promise<void> {
  const { admin } = company.staff;
  const system = { companyId: company.companyId };
  await addArticle(admin, { title: CLUB.source, text: CLUB.text, audience: 'customers' });

  for (const [place, { name, minutesAgo, question, answer, unanswered, score }] of CHATS.entries()) {
    const play = conversationPlayer(company, {
      name,
      number: `551198765190${place}`,
      minutesAgo,
      queue: 'sales',
      lines: [],
    });
    demoClock.goTo(minutesAgo);
    const id = await play(question);
    await changeTicket(admin, id, { queueId: company.queues.sales });

    async function reply(text: string, handOver?: HandOverReason): Promise<void> {
      const ticket = await lockTicket(system, id);
      await runAction(system, 'message.send', ticket, { text, sourceCount: handOver ? undefined : 1 });
      if (!handOver) await keepSources(ticket, [CLUB]);
      await recordAiRound(ticket, prompt.id);
      if (handOver) await recordHandOver(ticket, handOver);
      await recordTokens({ ...system, ...prompt }, 'bot', { input: 900, output: text.length });
    }
    await reply(answer);
    demoClock.goTo(minutesAgo - 2);
    if (unanswered) {
      await play(unanswered);
      await runAction(system, 'ticket.note', id, {
        text: `A IA não encontrou resposta para: “${unanswered}”`,
      });
      await reply(
        'Não encontrei essa informação. Vou passar sua conversa para a nossa equipe.',
        'unanswered',
      );
    } else {
      await runAction(system, 'ticket.resolve', id, {});
      if (score) await runAction(system, 'ticket.rate', id, { score });
    }
    await markAsPast(id);
  }
  demoClock.goTo(0);
}

async function markAsPast(ticketId: number): Promise<void> {
  const own = sql`SELECT id FROM messages WHERE ticket_id = ${ticketId}`;
  await query(sql`UPDATE messages SET ack = ${Ack.read} WHERE ticket_id = ${ticketId} AND from_me`);
  await query(sql`DELETE FROM outbox WHERE message_id IN (${own})`);
  await query(sql`DELETE FROM jobs WHERE payload ->> 'ticketId' = ${String(ticketId)}`);
}
