import { randomBytes } from 'node:crypto';
import { Ack } from '@balcao/contracts';
import { changeTicket, markTicketRead, query, receiveMessage, replyInTicket, sql } from '@balcao/core';
import type { DemoCompany } from './company.ts';
import { conversations, type DemoConversation } from './conversations.ts';
import { timeMachine } from './timeMachine.ts';

const MINUTES_PER_LINE = 2;

export async function replayHistory(company: DemoCompany): Promise<void> {
  for (const conversation of conversations) await replay(company, conversation);
  timeMachine.goTo(0);
  // All of it is past: nothing is left to send, and nobody is signed in.
  await query(
    sql`UPDATE messages SET ack = ${Ack.read}, channel_id = 'DEMO' || id WHERE ack = ${Ack.pending}`,
  );
  await query(sql`DELETE FROM outbox`);
  await query(sql`DELETE FROM errands`);
  await query(sql`DELETE FROM jobs WHERE company_id = ${company.companyId}`);
  await query(sql`DELETE FROM sessions`);
}

async function replay(company: DemoCompany, conversation: DemoConversation): Promise<void> {
  const { minutesAgo, lines, isResolved } = conversation;
  const agent = conversation.agent && company.staff[conversation.agent];
  let ticketId = 0;
  for (const [index, line] of lines.entries()) {
    timeMachine.goTo(minutesAgo - index * MINUTES_PER_LINE);
    if (agent && line.startsWith('>')) {
      await changeTicket(agent, ticketId, { status: 'open' });
      await markTicketRead(agent, ticketId);
      await replyInTicket(agent, ticketId, { body: line.slice(1) });
    } else {
      ticketId = await writeAsCustomer(company, conversation, line);
    }
    if (index === 0)
      await changeTicket(company.staff.admin, ticketId, { queueId: company.queues[conversation.queue] });
  }
  if (agent && isResolved) await changeTicket(agent, ticketId, { status: 'closed' });
}

/** Gives the ticket's id. */
async function writeAsCustomer(
  company: DemoCompany,
  { name, number }: DemoConversation,
  body: string,
): Promise<number> {
  const channelId = randomBytes(10).toString('hex').toUpperCase();
  const content = { mediaType: 'chat', body } as const;
  const incoming = {
    channelId,
    chat: { number },
    authorName: name,
    fromMe: false,
    content,
    raw: Buffer.alloc(0),
  };
  const message = await receiveMessage(company, { type: 'message', ...incoming }, timeMachine.now());
  return Number(message?.ticketId);
}
