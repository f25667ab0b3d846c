import type { LeavingMessage } from '../../inbox/messages/index.ts';
import { forChange, query, queryOne, sql } from '../../infra/database/index.ts';
import type { StoredEvents } from '../../infra/events/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { hasWritten } from '../sequences/index.ts';
import { announce } from './findSchedules.ts';
import { Schedule } from './Schedule.ts';

/** Cancels a locked schedule that is set to, if its customer has written. It stays on the calendar, with its text. */
export async function cancelIfAnswered(schedule: Schedule): Promise<boolean> {
  const { contactId, cancelsSince } = schedule;
  if (!cancelsSince) return false;
  const { isAnswered } = await queryOne<{ isAnswered: boolean }>(
    sql`SELECT ${hasWritten(sql`${contactId}`, sql`${cancelsSince}::timestamptz`, sql`${now()}`)} AS is_answered`,
  );
  if (isAnswered)
    await announce(
      await schedule.update({
        status: 'ERRO',
        failure: 'ERR_SCHEDULE_CUSTOMER_WROTE',
        messageId: null,
        heldFor: null,
      }),
    );
  return isAnswered;
}

export async function guardScheduledMessage({ message }: LeavingMessage): Promise<boolean> {
  const schedule =
    message.origin === 'schedule' &&
    (await Schedule.findOne({ where: { messageId: message.id }, ...forChange }));
  return schedule ? !(await cancelIfAnswered(schedule)) : false;
}

const IS_CANCELLABLE = sql`cancels_since IS NOT NULL AND status = 'PENDENTE'`;

/** For `followEvents`. */
export const mayCancelSchedule = sql`name = 'message.received'
  AND EXISTS (SELECT FROM schedules WHERE contact_id = added.contact_id AND ${IS_CANCELLABLE})`;

/** Only so that its author sees it at once: it looks again at its time. */
export const cancelAnsweredSchedules = defineJob<StoredEvents>({
  kind: 'oneOff',
  name: 'cancelAnsweredSchedules',
  async run(_actor, { eventIds }) {
    const found = await query<{ id: number }>(sql`
      SELECT id FROM schedules WHERE ${IS_CANCELLABLE} AND contact_id IN (SELECT contact_id FROM events WHERE id = ANY(${eventIds}))`);
    const where = { id: found.map(({ id }) => id), status: 'PENDENTE' };
    for (const schedule of await Schedule.findAll({ where, order: ['id'], ...forChange }))
      await cancelIfAnswered(schedule);
  },
});
