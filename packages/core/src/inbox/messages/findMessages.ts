import type { Actor, UserActor } from '../../infra/access/index.ts';
import {
  findOwned,
  forChange,
  having,
  lockRecords,
  query,
  readRecords,
  sql,
  type FieldsOf,
} from '../../infra/database/index.ts';
import { lockVisibleTicket, type Ticket } from '../tickets/index.ts';
import { Message } from './Message.ts';

export const findMessage = ({ companyId }: Actor, id: number): Promise<Message> =>
  findOwned(Message, { companyId, id }, 'ERR_NO_MESSAGE_FOUND');

export const lockMessage = async (where: FieldsOf<Message>): Promise<Message | null> =>
  (await lockRecords(Message, having(Message, where)))[0] ?? null;

export const readMessage = async (id: number): Promise<Message | undefined> =>
  (await readRecords(Message, sql`id = ${id}`))[0];

export async function lockVisibleMessage(
  actor: UserActor,
  id: number,
): Promise<{ message: Message; ticket: Ticket }> {
  const message = await findOwned(
    Message,
    { companyId: actor.companyId, id },
    'ERR_NO_MESSAGE_FOUND',
    forChange,
  );
  return { message, ticket: await lockVisibleTicket(actor, message.ticketId) };
}

/** Only within that contact's chat, so that nobody can quote or change a message of somebody else's. */
export async function findInChat(
  connectionId: number,
  contactId: number,
  channelId: string,
): Promise<number | undefined> {
  const [found] = await query<{ id: number }>(sql`
    SELECT messages.id FROM messages JOIN tickets ON tickets.id = ticket_id
    WHERE messages.connection_id = ${connectionId} AND channel_id = ${channelId} AND tickets.contact_id = ${contactId}`);
  return found?.id;
}
