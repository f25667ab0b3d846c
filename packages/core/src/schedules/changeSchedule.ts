import {
  Ack,
  messageText,
  type ScheduleChanges,
  type ScheduleDraft,
  type TemplateChoice,
} from '@balcao/contracts';
import { z } from 'zod';
import { systemOf, type UserActor } from '../access/index.ts';
import { connectionService } from '../connections/index.ts';
import { findContact } from '../contacts/index.ts';
import { forChange, transaction } from '../database/index.ts';
import { AppError, parseInput } from '../errors/index.ts';
import type { StoredFile } from '../files/index.ts';
import { scheduleJob } from '../jobs/index.ts';
import { publish } from '../live/index.ts';
import { discardMessage, enqueue, Message, saveMessage } from '../messages/index.ts';
import { now } from '../runtime/index.ts';
import { readCompanyTime } from '../settings/index.ts';
import { findTemplate, templateMessage } from '../templates/index.ts';
import { lockTicket } from '../tickets/index.ts';
import { announce, audienceOf, lockSchedule } from './findSchedules.ts';
import { Schedule } from './Schedule.ts';
import { sendSchedule } from './sendSchedule.ts';

export const createSchedule = (actor: UserActor, draft: ScheduleDraft, file?: StoredFile) =>
  transaction(async () => {
    const schedule = Schedule.build({ companyId: actor.companyId, userId: actor.userId });
    await apply(actor, schedule, draft, file);
    return announce(await arm(schedule), 'create');
  });

/** One that had failed, or was in line, waits for its time again. */
export const updateSchedule = (actor: UserActor, id: number, changes: ScheduleChanges, file?: StoredFile) =>
  transaction(async () => {
    const schedule = await lockSchedule(actor, id);
    if (schedule.status === 'ENVIADA' || !(await takeBack(schedule)))
      throw new AppError('ERR_SCHEDULE_HAS_LEFT');
    await apply(actor, schedule, changes, file);
    return announce(await arm(schedule));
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
      // Where the channel allows, under the same WhatsApp id as before, so that it cannot arrive twice.
      await enqueue(await lockTicket(actor, message.ticketId), message.id, 'schedule');
      await saveMessage(message, { ack: Ack.pending, failure: null });
    } else {
      await takeBack(schedule);
      await arm(schedule.set({ sendAt: now(), messageId: null }));
    }
    return announce(schedule);
  });

async function apply(actor: UserActor, schedule: Schedule, changes: ScheduleChanges, file?: StoredFile) {
  const { body, template, contactId, sendAt, whatsappId, removeMedia } = changes;
  if (body) schedule.body = body;
  if (contactId !== undefined) schedule.contactId = (await findContact(actor, contactId)).id;
  if (sendAt !== undefined) schedule.sendAt = await readCompanyTime(actor, sendAt);
  if (whatsappId !== undefined)
    schedule.connectionId = whatsappId && (await connectionService.find(actor, whatsappId)).id;
  if (removeMedia) schedule.fileId = null;
  if (file) await attach(schedule, file);
  // A text takes the place of the template, unless both are given.
  if (template !== undefined || body) schedule.template = template ?? null;
  if (schedule.template) schedule.body = await previewOf(actor, schedule, schedule.template);
  parseInput(z.object({ body: messageText }), { body: schedule.body });
}

/** Refuses now what would otherwise fail at its time. */
async function previewOf(actor: UserActor, { connectionId, fileId }: Schedule, choice: TemplateChoice) {
  const template = await findTemplate(actor, connectionId ?? null, choice);
  return templateMessage(template, choice, fileId ? [{ mediaType: 'image' }] : []).body;
}

async function attach(schedule: Schedule, file: StoredFile): Promise<void> {
  if (!/^image\/(png|jpeg)$/.test(file.mimeType)) throw new AppError('ERR_NOT_AN_IMAGE', { field: 'file' });
  await file.reload();
  await file.update({ isShared: true, name: file.name.replaceAll(' ', '_') });
  schedule.fileId = file.id;
}

/** The job of an earlier time may stay: it finds nothing due. */
async function arm(schedule: Schedule): Promise<Schedule> {
  await schedule.set({ status: 'PENDENTE', failure: null }).save();
  await scheduleJob(systemOf(schedule), sendSchedule, { id: schedule.id }, schedule.sendAt);
  return schedule;
}

const lockMessageOf = async ({ messageId }: Schedule) =>
  messageId === null ? null : Message.findByPk(messageId, forChange);

/** Removes its message, if it has one. Gives false when the customer may already have that. */
async function takeBack(schedule: Schedule): Promise<boolean> {
  const message = await lockMessageOf(schedule);
  if (!message) return true;
  // It gets its WhatsApp id just before the first attempt.
  const isRefused = message.ack === Ack.failed && message.failure !== 'ERR_SENDING_UNCERTAIN';
  if (message.channelId !== null && !isRefused) return false;
  await schedule.update({ status: 'PENDENTE', messageId: null });
  await discardMessage(message);
  return true;
}
