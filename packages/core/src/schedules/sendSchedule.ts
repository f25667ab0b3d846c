import type { Actor } from '../access/index.ts';
import { showCompany } from '../companies/index.ts';
import { connectionFor } from '../connections/index.ts';
import { lockContact } from '../contacts/index.ts';
import { forChange, query, sql } from '../database/index.ts';
import { lapseOf } from '../dueDates/index.ts';
import { AppError } from '../errors/index.ts';
import { StoredFile } from '../files/index.ts';
import type { Job } from '../jobs/index.ts';
import { sendParts } from '../messages/index.ts';
import { DAY, fromNow, now } from '../runtime/index.ts';
import { readSettings } from '../settings/index.ts';
import { ticketForOutbound } from '../tickets/index.ts';
import { announce } from './findSchedules.ts';
import { Schedule } from './Schedule.ts';

/** Turns a due schedule into a message, under the lock that editing and deleting take too. */
export const sendSchedule: Job<{ id: number }> = {
  name: 'sendSchedule',
  async run(actor, { id }) {
    const schedule = await Schedule.findByPk(id, forChange);
    if (schedule?.status !== 'PENDENTE' || schedule.sendAt > now()) return;
    try {
      if (schedule.sendAt < fromNow(-DAY)) throw new AppError('ERR_SCHEDULE_TOO_LATE');
      await assertMaySend(actor);
      schedule.set({ status: 'AGENDADA', messageId: await writeMessage(schedule) });
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      schedule.set({ status: 'ERRO', failure: error.code });
    }
    await announce(await schedule.save());
  },
};

async function assertMaySend(actor: Actor): Promise<void> {
  const { status: isActive, dueDate, plan } = await showCompany(actor, actor.companyId);
  const { timeZone } = await readSettings(actor);
  if (!isActive || lapseOf({ dueDate, timeZone })) throw new AppError('ERR_SCHEDULE_SUSPENDED');
  if (!plan.useSchedules) throw new AppError('ERR_PLAN_LACKS_FEATURE');
}

/** Whatever refuses it must do so before the message is written, since the failure is committed. */
async function writeMessage(schedule: Schedule): Promise<number | undefined> {
  const { companyId, userId, contactId, connectionId, body, template, fileId } = schedule;
  const author = { companyId, userId: userId ?? undefined };
  const contact = await lockContact(author, contactId);
  if (contact.isBlocked) throw new AppError('ERR_CONTACT_BLOCKED');
  const connection = await connectionFor(author, connectionId ?? (await ongoingConnectionOf(contactId)));
  const ticket = await ticketForOutbound(author, contact, connection.id);
  const files = fileId === null ? [] : await StoredFile.findAll({ where: { id: fileId } });
  const [message] = await sendParts(
    author,
    ticket,
    'schedule',
    { body, template: template ?? undefined },
    files,
  );
  return message?.id;
}

async function ongoingConnectionOf(contactId: number): Promise<number | null> {
  const [ticket] = await query<{ connectionId: number | null }>(sql`
    SELECT connection_id FROM tickets WHERE contact_id = ${contactId} AND status <> 'closed' ORDER BY id DESC LIMIT 1`);
  return ticket?.connectionId ?? null;
}
