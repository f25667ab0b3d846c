import { can } from '@balcao/contracts';
import { audienceOf, findTicket, visibleTo } from '../../inbox/tickets/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { anyOf, query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { room, type Audience } from '../../infra/realtime/index.ts';
import type { Quote } from './Quote.ts';

// A quote holds the text of a message, so it is seen by those who see its ticket.
// Once that is deleted, it is left to its sender and to those who read the sales report.

export async function visibleQuoteIds(actor: UserActor, contactId: number): Promise<number[]> {
  const seen = anyOf(
    sql`EXISTS (SELECT FROM tickets WHERE tickets.id = ticket_id AND ${visibleTo(actor)})`,
    sql`(ticket_id IS NULL AND (${can(actor, 'dealership.manage')} OR quotes.user_id = ${actor.userId}))`,
  );
  const rows = await query<{ id: number }>(
    sql`SELECT id FROM quotes WHERE contact_id = ${contactId} AND ${seen}`,
  );
  return rows.map(({ id }) => id);
}

export async function assertSeesQuote(actor: UserActor, { id, contactId }: Quote): Promise<void> {
  if (!(await visibleQuoteIds(actor, contactId)).includes(id)) throw new AppError('ERR_NO_PERMISSION');
}

export async function audienceOfQuote({ companyId, ticketId, userId }: Quote): Promise<Audience> {
  if (ticketId !== null) return audienceOf(await findTicket({ companyId }, ticketId));
  return {
    companyId,
    rooms: [room.holders('dealership.manage'), ...(userId === null ? [] : [room.user(userId)])],
  };
}
