import type { ContactMerge } from '../contacts/index.ts';
import { forChange, query, sql } from '../database/index.ts';
import { step } from '../runtime/index.ts';
import { destroyTicket, saveTicket } from './saveTicket.ts';
import { awake } from './snooze.ts';
import { Ticket } from './Ticket.ts';

export interface TicketFold {
  kept: Ticket;
  absorbed: Ticket;
}

/** Whatever the absorbed ticket holds moves to the kept one here. */
export const ticketsFolding = step<TicketFold>();

/** Gives the kept contact all tickets of both. Two unclosed ones on a connection become one. */
export async function mergeTicketsOf({ kept, absorbed }: ContactMerge): Promise<void> {
  const all = await Ticket.findAll({
    where: { contactId: [kept.id, absorbed.id] },
    order: ['id'],
    ...forChange,
  });
  const ongoing = all.filter(({ status }) => status !== 'closed');
  const gone = new Set<Ticket>();
  for (const [older, newer] of Map.groupBy(ongoing, ({ connectionId }) => connectionId).values()) {
    if (!older || !newer) continue;
    const pair =
      newer.userId && !older.userId ? { kept: newer, absorbed: older } : { kept: older, absorbed: newer };
    await fold(pair);
    gone.add(pair.absorbed);
  }
  for (const ticket of all) {
    if (!gone.has(ticket)) await saveTicket(ticket, { contactId: kept.id }, { silent: true });
  }
}

async function fold({ kept, absorbed }: TicketFold): Promise<void> {
  await ticketsFolding.run({ kept, absorbed });
  await query(
    sql`UPDATE ticket_events SET ticket_id = ${kept.id} WHERE ticket_id = ${absorbed.id} AND kind = 'note'`,
  );
  await destroyTicket(absorbed, 'merged');
  const latest = Number(absorbed.lastMessageAt) > Number(kept.lastMessageAt) ? absorbed : kept;
  const { lastMessage, lastMessageAt, lastMessageType, lastMessageFromMe } = latest;
  await kept.update({
    lastMessage,
    lastMessageAt,
    lastMessageType,
    lastMessageFromMe,
    unreadMessages: kept.unreadMessages + absorbed.unreadMessages,
    waitingSince: kept.waitingSince ?? absorbed.waitingSince,
    ...awake,
  });
}
