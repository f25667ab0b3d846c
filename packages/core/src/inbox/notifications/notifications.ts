import { notification, type NotificationKind, type TargetKind } from '@balcao/contracts';
import type { z } from 'zod';
import { personIdOf, type Actor, type Member, type UserActor } from '../../infra/access/index.ts';
import { allOf, query, queryOne, sql } from '../../infra/database/index.ts';
import { defineEvent } from '../../infra/events/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { DAY, fromNow, now } from '../../infra/runtime/index.ts';
import { visibleTo, type TicketMerge } from '../tickets/index.ts';

const LISTED = 50;
const KEPT_FOR = 30 * DAY;

export type NotificationView = z.input<typeof notification> & { companyId: number; userId: number };

export const notificationCreated = defineEvent(
  'notification.created',
  ({ id, userId }: NotificationView) => ({
    notificationId: id,
    userId,
  }),
);

/** What a notification says is read anew each time, so a note that is deleted, or a ticket that is hidden, takes it along. */
const SOURCE = sql`notifications
  LEFT JOIN tickets ON tickets.id = notifications.ticket_id
  LEFT JOIN ticket_events AS notes ON notes.id = note_id
  LEFT JOIN tasks ON tasks.id = task_id
  LEFT JOIN contacts ON contacts.id = coalesce(tickets.contact_id, tasks.contact_id)
  WHERE (note_id IS NULL OR notes.id IS NOT NULL) AND (task_id IS NULL OR tasks.user_id = notifications.user_id)`;

const VIEWS = sql`
  SELECT notifications.id, notifications.company_id, notifications.user_id, notifications.kind, target, is_read, notifications.created_at,
    coalesce((SELECT name FROM users WHERE id = notifications.actor_id), api_key_name, '') AS actor_name, tickets.uuid AS ticket_uuid,
    coalesce(nullif(contacts.name, ''), contacts.number, '') AS contact_name, left(coalesce(notes.text, tasks.title, ''), 300) AS text
  FROM ${SOURCE}`;

interface News {
  kind: NotificationKind;
  ticketId?: number;
  noteId?: number;
  taskId?: number;
  target?: TargetKind;
}

/** Tells users, in the app and by push. If it is about a ticket, give only those who see it. */
export async function notify(
  actor: Actor,
  userIds: number[],
  { kind, ticketId, noteId, taskId, target }: News,
): Promise<void> {
  const { companyId } = actor;
  const told = [...new Set(userIds)].filter((id) => id !== personIdOf(actor));
  if (told.length === 0) return;
  const added = await query<{ id: number }>(sql`
    INSERT INTO notifications (company_id, user_id, kind, actor_id, api_key_name, ticket_id, note_id, task_id, target, created_at)
    SELECT ${companyId}, unnest(${told}::bigint[]), ${kind}, ${personIdOf(actor)}, ${actor.key?.name}, ${ticketId}, ${noteId}, ${taskId}, ${target}, ${now()} RETURNING id`);
  for (const view of await query<NotificationView>(
    sql`${VIEWS} AND notifications.id = ANY(${added.map(({ id }) => id)})`,
  )) {
    publish(
      'notification',
      { companyId, rooms: [room.user(view.userId)] },
      { action: 'create', notification: view },
    );
    await notificationCreated.emit(actor, view);
  }
}

const shownTo = (member: Member) =>
  sql`notifications.user_id = ${member.userId} AND (notifications.ticket_id IS NULL OR ${visibleTo(member)})`;

export const readNotification = async (member: Member, id: number) =>
  (await query<NotificationView>(sql`${VIEWS} AND ${shownTo(member)} AND notifications.id = ${id}`)).at(0);

export async function listNotifications(actor: UserActor) {
  const notifications = await query<NotificationView>(
    sql`${VIEWS} AND ${shownTo(actor)} ORDER BY is_read, notifications.id DESC LIMIT ${LISTED}`,
  );
  const { unread } = await queryOne<{ unread: number }>(
    sql`SELECT count(*) AS unread FROM ${SOURCE} AND ${shownTo(actor)} AND NOT is_read`,
  );
  return { notifications, unread };
}

export async function markNotificationsRead({ companyId, userId }: UserActor, ids?: number[]): Promise<void> {
  await query(
    sql`UPDATE notifications SET is_read = true WHERE ${allOf(sql`user_id = ${userId} AND NOT is_read`, ids && sql`id = ANY(${ids})`)}`,
  );
  publish('notification', { companyId, rooms: [room.user(userId)] }, { action: 'update' });
}

export async function mergeTicketNotifications({ kept, absorbed }: TicketMerge): Promise<void> {
  await query(sql`UPDATE notifications SET ticket_id = ${kept.id} WHERE ticket_id = ${absorbed.id}`);
}

export const pruneNotifications = defineJob({
  kind: 'recurring',
  name: 'pruneNotifications',
  every: DAY,
  async run() {
    await query(sql`DELETE FROM notifications WHERE created_at < ${fromNow(-KEPT_FOR)}`);
  },
});
