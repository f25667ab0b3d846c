import { inMenuOrder } from '../../accounts/queues/index.ts';
import { connectionService } from '../../channels/connections/index.ts';
import type { PastMessage, Source } from '../../channels/transport/index.ts';
import { readProfile } from '../../contacts/records/index.ts';
import { previewOf } from '../../inbox/messages/index.ts';
import { createTicket, onlyQueueOf, Ticket, type Conversation } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import {
  lockRecords,
  query,
  queryOne,
  sql,
  updateRecord,
  type FieldsOf,
} from '../../infra/database/index.ts';
import { scheduleConnectionJob } from '../../infra/jobs/index.ts';

/** Locked tickets, oldest first, each with the messages that it gains. */
export type Placement = Map<Ticket, PastMessage[]>;

/** Gives each message the ticket that was running at its time. What falls before or between tickets gets a resolved one. */
export async function placeInTickets(
  source: Source,
  conversation: Conversation,
  messages: PastMessage[],
): Promise<{ placed: Placement; isNewChat: boolean }> {
  const { contactId, connectionId } = conversation;
  const tickets = await lockRecords(
    Ticket,
    sql`contact_id = ${contactId} AND connection_id = ${connectionId} ORDER BY created_at, id`,
  );
  let isNewChat = false;

  async function ticketAt(at: Date): Promise<Ticket> {
    const index = tickets.findLastIndex(({ createdAt }) => createdAt <= at);
    const [running, next] = [tickets[index], tickets[index + 1]];
    if (running && (running.status !== 'closed' || running.origin === 'history')) return running;
    if (running?.lastMessageAt && at <= running.lastMessageAt) return running;
    if (next?.origin === 'history') return next;
    const queueId = await onlyQueueOf(connectionId);
    const fields = { status: 'closed', origin: 'history', queueId, createdAt: at, closedAt: at } as const;
    const ticket = await createTicket(source, { ...conversation, ...fields });
    tickets.splice(index + 1, 0, ticket);
    isNewChat = true;
    return ticket;
  }

  const placed: Placement = new Map();
  for (const message of messages) {
    const ticket = await ticketAt(message.sentAt);
    placed.set(ticket, [...(placed.get(ticket) ?? []), message]);
  }
  return { placed, isNewChat };
}

/** Brings times and previews up to date. The chat's last `unread` messages from the customer are waiting for an answer. */
export async function updateTickets(placed: Placement, unread: number): Promise<void> {
  const last = [...placed.keys()].at(-1);
  for (const [ticket, messages] of placed) {
    const [oldest, newest] = [messages[0], messages.at(-1)];
    if (!oldest || !newest) continue;
    const { sentAt, content, fromMe } = newest;
    const isLatest = sentAt >= (ticket.lastMessageAt ?? sentAt);
    const isHistory = ticket.origin === 'history';
    const changes: FieldsOf<Ticket> = {
      revision: ticket.revision + 1,
      ...(isHistory && oldest.sentAt < ticket.createdAt && { createdAt: oldest.sentAt }),
      ...(isLatest && { ...previewOf({ ...content, fromMe }), lastMessageAt: sentAt }),
      ...(isLatest && isHistory && { updatedAt: sentAt, closedAt: ticket.closedAt && sentAt }),
      // The rest of an unread chat's messages come in a later file.
      ...(isHistory && !isLatest && (await waitingFields(ticket, ticket.unreadMessages))),
      ...(isLatest && ticket === last && (await waitingFields(ticket, unread))),
    };
    await updateRecord(ticket, changes, (changed) => sql`SELECT id FROM ${changed}`, { silent: true });
  }
}

async function waitingFields(ticket: Ticket, unread: number): Promise<FieldsOf<Ticket>> {
  if (unread === 0) return {};
  const { waitingSince } = await queryOne<{ waitingSince: Date | null }>(sql`
    SELECT least(min(sent_at), ${ticket.waitingSince}) AS waiting_since FROM (
      SELECT sent_at FROM messages WHERE ticket_id = ${ticket.id} AND NOT from_me ORDER BY sent_at DESC LIMIT ${unread}) AS unread`);
  const waiting = { unreadMessages: Math.max(ticket.unreadMessages, unread), waitingSince };
  if (ticket.status !== 'closed') return waiting;
  if (ticket.origin !== 'history' || (await hasSuccessor(ticket))) return {};

  const connection = await connectionService.find(systemOf(ticket), Number(ticket.connectionId));
  await scheduleConnectionJob(connection.id, readProfile, { contactId: ticket.contactId });
  // No menu will ask the customer for a queue, and agents see only their own.
  const queueId = inMenuOrder(connection.queues)[0]?.id ?? null;
  return { ...waiting, status: 'pending', queueId, userId: null, closedAt: null };
}

const hasSuccessor = async ({ id, contactId, connectionId, createdAt }: Ticket) =>
  (
    await query(sql`
      SELECT FROM tickets
      WHERE contact_id = ${contactId} AND connection_id = ${connectionId} AND id <> ${id}
        AND (status <> 'closed' OR (created_at > ${createdAt} AND origin IN ('customer', 'agent', 'history')))`)
  ).length > 0;
