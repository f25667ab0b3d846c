import { Ack, deliveryStatusOf, describeError, type ErrorCode, type Language } from '@balcao/contracts';
import { visibleTo } from '../../inbox/tickets/index.ts';
import { isKey, withMakersSight, type ConnectionActor, type KeyActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';

interface Progress {
  id: number;
  ack: Ack;
  failure: ErrorCode | null;
  number: string;
  ticketId: number;
  createdAt: Date;
}

export async function readMessageStatus(actor: ConnectionActor | KeyActor, id: number, language: Language) {
  const isOpenToCaller = isKey(actor)
    ? visibleTo(withMakersSight(actor))
    : sql`messages.connection_id = ${actor.connectionId}`;
  const [message] = await query<Progress>(sql`
    SELECT messages.id, ack, failure, number, ticket_id, messages.created_at
    FROM messages JOIN tickets ON tickets.id = ticket_id JOIN contacts ON contacts.id = tickets.contact_id
    WHERE messages.id = ${id} AND ${isOpenToCaller} AND from_me`);
  if (!message) throw new AppError('ERR_NO_MESSAGE_FOUND');
  const error = message.ack === Ack.failed ? message.failure : null;
  return {
    ...message,
    status: deliveryStatusOf(message.ack),
    error,
    message: error && describeError(error, language),
  };
}
