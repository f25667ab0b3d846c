import { can, canSeeTicket } from '@balcao/contracts';
import { showCompany } from '../../accounts/companies/index.ts';
import { lapseOf } from '../../accounts/dueDates/index.ts';
import { readMember } from '../../accounts/roles/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { assertMayUse, connectionFor } from '../../channels/connections/index.ts';
import { lockContact } from '../../contacts/records/index.ts';
import { makeConditional, sendParts } from '../../inbox/messages/index.ts';
import { ticketForOutbound, usualConnectionTo } from '../../inbox/tickets/index.ts';
import type { Actor, Member } from '../../infra/access/index.ts';
import { forChange } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, now } from '../../infra/runtime/index.ts';
import { cancelIfAnswered } from './cancelOnReply.ts';
import { announce, assertMayWriteIn, ongoingTicketOf } from './findSchedules.ts';
import { Schedule } from './Schedule.ts';

/** Turns a due schedule into a message, under the lock that editing and deleting take too. */
export const sendSchedule = defineJob<{ id: number }>({
  kind: 'oneOff',
  name: 'sendSchedule',
  async run(actor, { id }) {
    const schedule = await Schedule.findByPk(id, forChange);
    if (schedule?.status !== 'PENDENTE' || schedule.heldFor || schedule.sendAt > now()) return;
    if (await cancelIfAnswered(schedule)) return;
    const author = await readMember(actor, schedule.userId);
    if (!author || !can(author, 'messages.send'))
      return void (await announce(await schedule.update({ heldFor: 'author' })));
    try {
      if (schedule.sendAt < fromNow(-DAY)) throw new AppError('ERR_SCHEDULE_TOO_LATE');
      await assertMaySend(actor);
      schedule.set({ status: 'AGENDADA', messageId: await writeMessage(schedule, author) });
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      schedule.set({ status: 'ERRO', failure: error.code });
    }
    await announce(await schedule.save());
  },
});

async function assertMaySend(actor: Actor): Promise<void> {
  const { status: isActive, dueDate, plan } = await showCompany(actor, actor.companyId);
  const { timeZone } = await readSettings(actor);
  if (!isActive || lapseOf({ dueDate, timeZone })) throw new AppError('ERR_SCHEDULE_SUSPENDED');
  if (!plan.useSchedules) throw new AppError('ERR_PLAN_LACKS_FEATURE');
}

/** Whatever refuses it must do so before the message is written, since the failure is committed. */
async function writeMessage(schedule: Schedule, author: Member): Promise<number | undefined> {
  const { contactId, connectionId, body, template, fileId } = schedule;
  const contact = await lockContact(author, contactId);
  if (contact.isBlocked) throw new AppError('ERR_CONTACT_BLOCKED');
  const chosen = connectionId ?? (await ongoingTicketOf(schedule))?.connectionId;
  const connection = await (chosen ? connectionFor(author, chosen) : usualConnectionTo(author, contactId));
  const thread = connectionId ? schedule.thread : '';
  if (!(await ongoingTicketOf({ contactId, connectionId: connection.id, thread })))
    assertMayUse(author, connection);
  const ticket = await ticketForOutbound(author, contact, connection.id, {
    thread,
    isUsable: (closed) => canSeeTicket(author, closed),
  });
  assertMayWriteIn(author, ticket);
  const files = fileId === null ? [] : await StoredFile.findAll({ where: { id: fileId } });
  const [message] = await sendParts(
    author,
    ticket,
    'schedule',
    { body, template: template ?? undefined },
    files,
  );
  if (message && schedule.cancelsSince) await makeConditional([message.id]);
  return message?.id;
}
