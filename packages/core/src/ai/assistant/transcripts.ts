import { readSettings } from '../../accounts/settings/index.ts';
import { areBotsAllowed, isInPlan } from '../../automation/index.ts';
import {
  asReadBy,
  findMessage,
  Message,
  viewMessage,
  type MessageChange,
  type MessageView,
} from '../../inbox/messages/index.ts';
import { findVisibleTicket, Ticket } from '../../inbox/tickets/index.ts';
import { systemOf, type UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import type { EventInfo } from '../../infra/events/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { transcribe } from '../prompts/index.ts';
import { promptFor } from './promptFor.ts';

export async function transcribeMessage(actor: UserActor, id: number): Promise<MessageView> {
  const message = await findMessage(actor, id);
  const ticket = await findVisibleTicket(actor, message.ticketId);
  if (message.mediaType !== 'audio') throw new AppError('ERR_NOT_AN_AUDIO');
  await transcribe(await promptFor(actor, ticket), message);
  return asReadBy(actor, await viewMessage(id));
}

/** Once a customer's audio has its file. A group's and the phone's history would cost much, for little. */
export async function scheduleTranscript(
  { message, ticket }: MessageChange,
  { cause }: EventInfo,
): Promise<void> {
  const { id, mediaType, fromMe, mediaUrl, isDeleted, details } = message;
  if (mediaType !== 'audio' || fromMe || !mediaUrl || isDeleted || details.transcript !== undefined) return;
  if (cause === 'import' || details.fromHistory || details.isViewOnce || ticket.contact.isGroup) return;
  if ((await readSettings(systemOf(ticket))).autoTranscribe === 'enabled')
    await scheduleJob(systemOf(ticket), transcribeArrival, { messageId: id });
}

export const transcribeArrival = defineJob<{ messageId: number }>({
  kind: 'external',
  name: 'transcribeArrival',
  atOnce: 8,
  perCompany: 2,
  tries: 2,
  async run(actor, { messageId }, signal) {
    const message = await Message.findByPk(messageId);
    const ticket = message && (await Ticket.findByPk(message.ticketId));
    if (!message || !ticket || !(await isInPlan(actor, { kind: 'prompt' })) || !(await areBotsAllowed(actor)))
      return;
    try {
      await transcribe(await promptFor(actor, ticket), message, signal);
    } catch (error) {
      // The audio keeps its button, which tells an agent the reason.
      if (!(error instanceof AppError)) throw error;
    }
  },
});
