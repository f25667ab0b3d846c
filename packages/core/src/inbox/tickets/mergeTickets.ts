import type { ContactMerge } from '../../contacts/records/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { forChange, query, sql } from '../../infra/database/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { destroyTicket, saveTicket } from './saveTicket.ts';
import { awake } from './snooze.ts';
import { Ticket } from './Ticket.ts';
import { recordTicketEvent } from './timeline.ts';

export interface TicketMerge {
  kept: Ticket;
  absorbed: Ticket;
}

/** Whatever the absorbed ticket holds moves to the kept one here. */
export const ticketsMerging = extensionPoint<TicketMerge>();

/** Gives the kept contact all tickets of both. Two unclosed ones on a connection, and of one thread, become one. */
export async function mergeTicketsOf({ kept, absorbed }: ContactMerge): Promise<void> {
  const all = await Ticket.findAll({
    where: { contactId: [kept.id, absorbed.id] },
    order: ['id'],
    ...forChange,
  });
  const ongoing = all.filter(({ status }) => status !== 'closed');
  const gone = new Set<Ticket>();
  for (const [older, newer] of Map.groupBy(
    ongoing,
    ({ connectionId, thread }) => `${connectionId} ${thread}`,
  ).values()) {
    if (!older || !newer) continue;
    const pair =
      newer.userId && !older.userId ? { kept: newer, absorbed: older } : { kept: older, absorbed: newer };
    await mergeTickets(pair);
    gone.add(pair.absorbed);
  }
  for (const ticket of all) {
    if (!gone.has(ticket)) await saveTicket(ticket, { contactId: kept.id }, { silent: true });
  }
}

async function mergeTickets({ kept, absorbed }: TicketMerge): Promise<void> {
  const [heard] = await query<{ ticketId: number }>(sql`
    SELECT ticket_id FROM messages WHERE ticket_id IN (${kept.id}, ${absorbed.id}) AND NOT from_me ORDER BY id DESC LIMIT 1`);
  await ticketsMerging.run({ kept, absorbed });
  await query(
    sql`UPDATE ticket_events SET ticket_id = ${kept.id} WHERE ticket_id = ${absorbed.id} AND kind IN ('note', 'merged')`,
  );
  await destroyTicket(absorbed, 'merged');
  // The customer may have been given that number, and search finds it here.
  await recordTicketEvent(systemOf(kept), kept, 'merged', absorbed.protocol);
  const latest = Number(absorbed.lastMessageAt) > Number(kept.lastMessageAt) ? absorbed : kept;
  const { lastMessage, lastMessageAt, lastMessageType, lastMessageFromMe } = latest;
  await kept.update({
    lastMessage,
    lastMessageAt,
    lastMessageType,
    lastMessageFromMe,
    // Replies go to the account that wrote last.
    identityId: (heard?.ticketId === absorbed.id && absorbed.identityId) || kept.identityId,
    unreadMessages: kept.unreadMessages + absorbed.unreadMessages,
    waitingSince: kept.waitingSince ?? absorbed.waitingSince,
    ...awake,
  });
}
