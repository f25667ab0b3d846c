import { canSeeTicket, type TicketPlace, type Viewer } from '@balcao/contracts';
import { query, sql } from '../../infra/database/index.ts';
import type { MessageView } from './messageView.ts';

/** For those who see every ticket, such as the company's own systems. */
export const withWholeQuote = (message: MessageView): MessageView =>
  message.distantQuote ? { ...message, quotedMsg: message.distantQuote.quotedMsg } : message;

/** Shows what the message quotes from another ticket, if the reader may see that one too. */
export const asReadBy = (reader: Viewer, message: MessageView): MessageView =>
  message.distantQuote && canSeeTicket(reader, message.distantQuote) ? withWholeQuote(message) : message;

/** The users who see both a message's ticket and the other one that it quotes. No room stands for them. */
export async function readersOfQuote(
  { distantQuote }: MessageView,
  ticket: TicketPlace & { companyId: number },
): Promise<number[]> {
  if (!distantQuote) return [];
  const viewers = await query<Viewer>(sql`
    SELECT id AS user_id, profile, all_ticket, to_json(ARRAY(SELECT queue_id FROM user_queues WHERE user_id = users.id)) AS queue_ids
    FROM users WHERE company_id = ${ticket.companyId} AND active`);
  return viewers
    .filter((viewer) => canSeeTicket(viewer, ticket) && canSeeTicket(viewer, distantQuote))
    .map(({ userId }) => userId);
}
