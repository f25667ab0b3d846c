import { systemOf } from '../access/index.ts';
import type { Contact } from '../contacts/index.ts';
import type { BotAction } from '../conversation/index.ts';
import { storable, storableText } from '../database/index.ts';
import { StoredFile } from '../files/index.ts';
import { signal } from '../live/index.ts';
import { attachmentOf, captioned, sendMessage, withVariables } from '../messages/index.ts';
import { Queue } from '../queues/index.ts';
import { config } from '../runtime/index.ts';
import {
  rateTicket,
  recordTicketEvent,
  resolveTicket,
  routeTicket,
  staffedQueueFor,
  type Ticket,
} from '../tickets/index.ts';
import { User } from '../users/index.ts';

export async function perform(ticket: Ticket, { address }: Contact, action: BotAction): Promise<void> {
  const actor = systemOf(ticket);
  switch (action.type) {
    case 'say':
    case 'notify':
      return sendAsBot(ticket, action.text, 'fileId' in action ? action.fileId : undefined);
    case 'showTyping':
      if (address && ticket.connectionId)
        signal('agentActive', { connectionId: ticket.connectionId, address, activity: 'typing' });
      return;
    case 'route':
      return route(ticket, action);
    case 'explain':
      return void (await recordTicketEvent(actor, ticket, 'botFailed', '', {
        failure: storable(action.failure),
      }));
    case 'rate':
      return rateTicket(actor, ticket, action.score);
    case 'close':
      return void (await resolveTicket(actor, ticket));
    default:
  }
}

/** Nobody is there to correct a text that is blank or too long, so it is left out or cut. */
export async function sendAsBot(ticket: Ticket, text: string, fileId?: number): Promise<void> {
  const actor = systemOf(ticket);
  const filled = await withVariables(actor, ticket, text);
  const body = storableText(filled.trim().slice(0, config().MAX_MESSAGE_LENGTH));
  const file = fileId ? await StoredFile.findOne({ where: { ...actor, id: fileId } }) : null;
  // An audio takes no caption: the text beside it is what it says.
  const spoken = body && file?.mimeType.startsWith('audio/') && attachmentOf(file);
  const parts = spoken
    ? [{ ...spoken, body: '', details: { ...spoken.details, transcript: body } }]
    : captioned(body, file);
  for (const part of parts) await sendMessage(actor, ticket, 'bot', part);
}

/** A flow may name any id, and a queue may be gone. Those are passed over, and the ticket waits where agents see it. */
async function route(ticket: Ticket, { queueId, userId }: BotAction & { type: 'route' }): Promise<void> {
  const actor = systemOf(ticket);
  const isKnown = queueId === null || (await Queue.count({ where: { ...actor, id: queueId } })) > 0;
  const isAble =
    userId !== undefined && (await User.count({ where: { ...actor, id: userId, active: true } })) > 0;
  if (!isKnown)
    await recordTicketEvent(actor, ticket, 'botFailed', '', { failure: { code: 'ERR_NO_QUEUE_FOUND' } });
  const destination = isKnown ? queueId : (ticket.queueId ?? (await staffedQueueFor(ticket)));
  await routeTicket(actor, ticket, { queueId: destination, ...(isAble && { userId }) });
}
