import { Ack, deliveryStatusOf, describeError, type ErrorCode, type Language } from '@balcao/contracts';
import type { ConnectionActor } from '../../infra/access/index.ts';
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

export async function readMessageStatus({ connectionId }: ConnectionActor, id: number, language: Language) {
  const [message] = await query<Progress>(sql`
    SELECT messages.id, ack, failure, number, ticket_id, messages.created_at
    FROM messages JOIN tickets ON tickets.id = ticket_id JOIN contacts ON contacts.id = tickets.contact_id
    WHERE messages.id = ${id} AND messages.connection_id = ${connectionId} AND from_me`);
  if (!message) throw new AppError('ERR_NO_MESSAGE_FOUND');
  const error = message.ack === Ack.failed ? message.failure : null;
  return {
    ...message,
    status: deliveryStatusOf(message.ack),
    error,
    message: error && describeError(error, language),
  };
}
