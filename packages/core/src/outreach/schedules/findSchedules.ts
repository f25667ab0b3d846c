import {
  canSeeTicket,
  schedules,
  type SchedulesQuery,
  type TicketPlace,
  type Viewer,
} from '@balcao/contracts';
import { narrowed } from '../../accounts/crud/index.ts';
import { readCompanyTime } from '../../accounts/settings/index.ts';
import { User } from '../../accounts/users/index.ts';
import { Contact, contactMatches, findContact } from '../../contacts/records/index.ts';
import { visibleTo } from '../../inbox/tickets/index.ts';
import type { Member, UserActor } from '../../infra/access/index.ts';
import {
  allOf,
  anyOf,
  contains,
  forChange,
  query,
  queryOne,
  sql,
  type Sql,
} from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { StoredFile, urlOfFile } from '../../infra/files/index.ts';
import { publish, room, viewersOf, type Audience } from '../../infra/realtime/index.ts';
import { Schedule } from './Schedule.ts';

const include = [Contact, User, StoredFile];

// These two are for a query on `schedules`.
const CONTACTS_TICKET_ID = sql`(
  SELECT id FROM tickets WHERE contact_id = schedules.contact_id
  ORDER BY connection_id = schedules.connection_id DESC NULLS LAST, thread = schedules.thread DESC, status = 'closed', id DESC LIMIT 1)`;
const TICKET_ID = sql`coalesce(
  (SELECT ticket_id FROM messages WHERE id = schedules.message_id), schedules.ticket_id, ${CONTACTS_TICKET_ID})`;

/** Ties it to the contact's ongoing or latest ticket, so that starting another shows it to nobody new. */
export async function tieToTicket({ id }: Schedule): Promise<void> {
  await query(sql`UPDATE schedules SET ticket_id = ${CONTACTS_TICKET_ID} WHERE id = ${id}`);
}

/** A schedule is part of a conversation: beside its author, only those who may see that ticket see it. */
export const shownTo = (actor: Member): Sql => sql`schedules.company_id = ${actor.companyId} AND (
  schedules.user_id = ${actor.userId}
  OR NOT EXISTS (SELECT FROM tickets WHERE id = ${TICKET_ID} AND ${visibleTo(actor)} IS NOT TRUE))`;

/** The same people as `shownTo`. */
export async function audienceOf({ id, companyId, userId }: Schedule): Promise<Audience> {
  const [ticket] = await query<TicketPlace>(sql`
    SELECT status, user_id, queue_id, connection_id FROM tickets WHERE id = (SELECT ${TICKET_ID} FROM schedules WHERE id = ${id})`);
  const viewers = ticket ? viewersOf(ticket) : [room.holders('schedules.manage')];
  return { companyId, rooms: userId === null ? viewers : [...viewers, room.user(userId)] };
}

const present = (schedule: Schedule) => ({
  ...narrowed(schedules.record, schedule),
  whatsappId: schedule.connectionId,
  cancelsOnReply: schedule.cancelsSince !== null,
  mediaPath: schedule.file && urlOfFile(schedule.file),
  mediaName: schedule.file?.name ?? null,
});

export async function announce(schedule: Schedule, action: 'create' | 'update' = 'update') {
  const shown = present(await schedule.reload({ include }));
  publish('schedule', await audienceOf(schedule), { action, schedule: shown });
  return shown;
}

async function findShown(actor: UserActor, id: number, options: object): Promise<Schedule> {
  const schedule = await Schedule.findOne({ where: { companyId: actor.companyId, id }, ...options });
  const shown = await query(sql`SELECT id FROM schedules WHERE id = ${id} AND ${shownTo(actor)}`);
  if (!schedule || shown.length === 0) throw new AppError('ERR_NO_SCHEDULE_FOUND');
  return schedule;
}

export const lockSchedule = (actor: UserActor, id: number): Promise<Schedule> =>
  findShown(actor, id, forChange);

export const showSchedule = async (actor: UserActor, id: number) =>
  present(await findShown(actor, id, { include }));

export async function listSchedules(actor: UserActor, filter: SchedulesQuery) {
  const { searchParam, from, until, contactId, pageNumber, pageSize } = filter;
  if (contactId) await findContact(actor, contactId);
  const matching = sql`FROM schedules JOIN contacts ON contacts.id = contact_id WHERE ${allOf(
    shownTo(actor),
    from !== undefined && sql`send_at >= ${await readCompanyTime(actor, from)}`,
    until !== undefined && sql`send_at < ${await readCompanyTime(actor, until)}`,
    contactId !== undefined && sql`contact_id = ${contactId}`,
    searchParam ? anyOf(contains(sql`body`, searchParam), contactMatches(searchParam)) : undefined,
  )}`;
  const skipped = (pageNumber - 1) * pageSize;
  const { ids, count } = await queryOne<{ ids: number[]; count: number }>(sql`
    SELECT to_json(ARRAY(
      SELECT schedules.id ${matching} ORDER BY send_at, schedules.id LIMIT ${pageSize} OFFSET ${skipped})) AS ids,
      (SELECT count(*) ${matching})`);
  const rows = await Schedule.findAll({ where: { id: ids }, include, order: ['sendAt', 'id'] });
  return { schedules: rows.map(present), count, hasMore: skipped + pageSize < count };
}

/** The ticket that it would be written in, were it due now, unless that is a closed one. */
export async function ongoingTicketOf({
  contactId,
  connectionId,
  thread,
}: Pick<Schedule, 'contactId' | 'connectionId' | 'thread'>) {
  const [ticket] = await query<TicketPlace>(sql`
    SELECT status, user_id, queue_id, connection_id FROM tickets
    WHERE contact_id = ${contactId} AND status <> 'closed' AND ${connectionId ? sql`connection_id = ${connectionId} AND thread = ${thread}` : sql`true`}
    ORDER BY id DESC LIMIT 1`);
  return ticket;
}

export function assertMayWriteIn(author: Viewer, ticket?: TicketPlace): void {
  if (ticket && !canSeeTicket(author, ticket))
    throw new AppError('ERR_SCHEDULE_HIDDEN_TICKET', { field: 'contactId' });
}
