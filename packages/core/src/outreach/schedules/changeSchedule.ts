import {
  Ack,
  can,
  messageText,
  type ScheduleChanges,
  type ScheduleDraft,
  type TemplateChoice,
} from '@balcao/contracts';
import { z } from 'zod';
import { readCompanyTime } from '../../accounts/settings/index.ts';
import { connectionService } from '../../channels/connections/index.ts';
import { findTemplate } from '../../channels/templates/index.ts';
import { readFieldKeys } from '../../contacts/fields/index.ts';
import { findContact } from '../../contacts/records/index.ts';
import {
  assertKnownVariables,
  discardMessage,
  enqueue,
  Message,
  saveMessage,
  templateMessage,
} from '../../inbox/messages/index.ts';
import { findVisibleTicket, lockTicket } from '../../inbox/tickets/index.ts';
import { authorize, systemOf, withMakersSight, type UserActor } from '../../infra/access/index.ts';
import { forChange, transaction } from '../../infra/database/index.ts';
import { AppError, parseInput } from '../../infra/errors/index.ts';
import { shareFile, type StoredFile } from '../../infra/files/index.ts';
import { scheduleJob } from '../../infra/jobs/index.ts';
import { publish } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import {
  announce,
  assertMayWriteIn,
  audienceOf,
  lockSchedule,
  ongoingTicketOf,
  tieToTicket,
} from './findSchedules.ts';
import { Schedule } from './Schedule.ts';
import { sendSchedule } from './sendSchedule.ts';

export const createSchedule = (actor: UserActor, draft: ScheduleDraft, file?: StoredFile) =>
  transaction(async () => {
    const schedule = Schedule.build({ companyId: actor.companyId, thread: '' });
    await apply(actor, schedule, draft, file);
    await tieToTicket(await arm(schedule));
    return announce(schedule, 'create');
  });

/** One that had failed, or was in line, waits for its time again. */
export const updateSchedule = (actor: UserActor, id: number, changes: ScheduleChanges, file?: StoredFile) =>
  transaction(async () => {
    const schedule = await lockSchedule(actor, id);
    if (schedule.status === 'ENVIADA' || !(await takeBack(schedule)))
      throw new AppError('ERR_SCHEDULE_HAS_LEFT');
    await apply(actor, schedule, changes, file);
    if (can(actor, 'settings.manage')) schedule.heldFor = null;
    await tieToTicket(await arm(schedule));
    return announce(schedule);
  });

/** A message that has left stays in its ticket. */
export const removeSchedule = (actor: UserActor, id: number) =>
  transaction(async () => {
    const schedule = await lockSchedule(actor, id);
    const audience = await audienceOf(schedule);
    const isStopped = await takeBack(schedule);
    if (!isStopped && schedule.status === 'AGENDADA') throw new AppError('ERR_SCHEDULE_HAS_LEFT');
    await schedule.destroy();
    publish('schedule', audience, { action: 'delete', scheduleId: id });
  });

export const retrySchedule = (actor: UserActor, id: number) =>
  transaction(async () => {
    const schedule = await lockSchedule(actor, id);
    if (schedule.status !== 'ERRO') throw new AppError('ERR_SCHEDULE_NOT_FAILED');
    const message = await lockMessageOf(schedule);
    if (message?.connectionId) {
      const ticket = await lockTicket(actor, message.ticketId);
      assertMayWriteIn(actor, ticket);
      // Where the channel allows, under the same WhatsApp id as before, so that it cannot arrive twice.
      await enqueue(ticket, message.id, 'schedule');
      await saveMessage(message, { ack: Ack.pending, failure: null });
    } else {
      await takeBack(schedule);
      await takeOver(actor, schedule);
      await arm(schedule.set({ sendAt: now(), messageId: null, cancelsSince: null }));
    }
    return announce(schedule);
  });

async function apply(actor: UserActor, schedule: Schedule, changes: ScheduleChanges, file?: StoredFile) {
  authorize(actor, 'messages.send');
  const { body, template, contactId, sendAt, whatsappId, removeMedia } = changes;
  schedule.cancelsSince = (changes.cancelsOnReply ?? schedule.cancelsSince) ? now() : null;
  if (body) schedule.body = body;
  if (contactId !== undefined) schedule.contactId = (await findContact(actor, contactId)).id;
  if (sendAt !== undefined) schedule.sendAt = await readCompanyTime(actor, sendAt);
  if (whatsappId !== undefined)
    schedule.connectionId = whatsappId && (await connectionService.find(actor, whatsappId)).id;
  await followTicket(actor, schedule, changes.ticketId);
  if (removeMedia) schedule.fileId = null;
  if (file) await attach(schedule, file);
  // A text takes the place of the template, unless both are given.
  if (template !== undefined || body) schedule.template = template ?? null;
  if (schedule.template) schedule.body = await previewOf(actor, schedule, schedule.template);
  parseInput(z.object({ body: messageText }), { body: schedule.body });
  assertKnownVariables(schedule.template ? 'template' : 'body', [schedule.body], await readFieldKeys(actor));
  await takeOver(actor, schedule);
}

/** It keeps the thread of the ticket that it was made in, for as long as it has that ticket's contact and connection. */
async function followTicket(actor: UserActor, schedule: Schedule, ticketId?: number): Promise<void> {
  if (schedule.changed('contactId') || schedule.changed('connectionId')) schedule.thread = '';
  if (ticketId === undefined) return;
  const { contactId, connectionId, thread } = await findVisibleTicket(actor, ticketId);
  if (thread && contactId === schedule.contactId && connectionId === (schedule.connectionId ?? connectionId))
    schedule.set({ connectionId, thread });
}

/** It leaves under the name, and with the rights, of whoever last saved it. */
async function takeOver(actor: UserActor, schedule: Schedule): Promise<void> {
  assertMayWriteIn(withMakersSight(actor), await ongoingTicketOf(schedule));
  schedule.userId = actor.userId;
}

/** Refuses now what would otherwise fail at its time. */
async function previewOf(actor: UserActor, { connectionId, fileId }: Schedule, choice: TemplateChoice) {
  const template = await findTemplate(actor, connectionId ?? null, choice);
  return templateMessage(template, choice, fileId ? [{ mediaType: 'image' }] : []).body;
}

async function attach(schedule: Schedule, file: StoredFile): Promise<void> {
  if (!/^image\/(png|jpeg)$/.test(file.mimeType)) throw new AppError('ERR_NOT_AN_IMAGE', { field: 'file' });
  await shareFile(file);
  schedule.fileId = file.id;
}

/** The job of an earlier time may stay: it finds nothing due. */
export async function arm(schedule: Schedule): Promise<Schedule> {
  await schedule.set({ status: 'PENDENTE', failure: null }).save();
  await scheduleJob(systemOf(schedule), sendSchedule, { id: schedule.id }, schedule.sendAt);
  return schedule;
}

const lockMessageOf = async ({ messageId }: Schedule) =>
  messageId === null ? null : Message.findByPk(messageId, forChange);

/** Removes its message, if it has one. Gives false when the customer may already have that. */
export async function takeBack(schedule: Schedule): Promise<boolean> {
  const message = await lockMessageOf(schedule);
  if (!message) return true;
  // It gets its WhatsApp id just before the first attempt.
  const isRefused = message.ack === Ack.failed && message.failure !== 'ERR_SENDING_UNCERTAIN';
  if (message.channelId !== null && !isRefused) return false;
  await schedule.update({ status: 'PENDENTE', messageId: null });
  await discardMessage(message);
  return true;
}
