import { Ack } from '@balcao/contracts';
import { changeTicket, query, setTicketTags, sql } from '@balcao/core';
import { addChannels } from './channels/index.ts';
import type { DemoCompany } from './company.ts';
import { conversationPlayer } from './conversationPlayer.ts';
import { conversations } from './conversations/index.ts';
import { demoClock } from './demoClock.ts';
import { storePastMonths } from './storePastMonths.ts';

const MINUTES_PER_LINE = 2;

export async function replayHistory(company: DemoCompany, sandboxUrl: string): Promise<void> {
  const { admin } = company.staff;
  await storePastMonths(company);
  for (const conversation of [...conversations, ...(await addChannels(company, sandboxUrl))]) {
    const { minutesAgo, lines, tags = [], resolvedAs, agent = 'admin' } = conversation;
    const play = conversationPlayer(company, conversation);
    let ticketId = 0;
    for (const [index, line] of lines.entries()) {
      demoClock.goTo(minutesAgo - index * MINUTES_PER_LINE);
      ticketId = await play(line);
      if (index === 0) await changeTicket(admin, ticketId, { queueId: company.queues[conversation.queue] });
    }
    await setTicketTags(
      admin,
      ticketId,
      tags.map((name) => company.tags[name]),
    );
    if (resolvedAs)
      await changeTicket(company.staff[agent], ticketId, {
        status: 'closed',
        closingReasonId: company.reasons[resolvedAs],
      });
  }
  demoClock.goTo(0);

  // All of it is past: nothing is left to send, and nobody is signed in.
  await query(sql`UPDATE messages SET ack = ${Ack.read} WHERE ack = ${Ack.pending}`);
  for (const table of [sql`outbox`, sql`connection_jobs`, sql`sessions`])
    await query(sql`DELETE FROM ${table}`);
  await query(sql`DELETE FROM jobs WHERE company_id = ${company.companyId}`);
}
