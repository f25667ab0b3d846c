import type { ActionInput } from '@balcao/contracts';
import { Queue } from '../../accounts/queues/index.ts';
import { User } from '../../accounts/users/index.ts';
import {
  addressOfTicket,
  recordTicketEvent,
  runAction,
  staffedQueueFor,
  type Ticket,
} from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { storable } from '../../infra/database/index.ts';
import { signal } from '../../infra/realtime/index.ts';
import type { BotAction } from '../engine/index.ts';
import { alertOfFlow } from '../flows/index.ts';
import { aiRecorders } from './responders.ts';
import { keepSources } from './sources.ts';

export async function perform(ticket: Ticket, action: BotAction): Promise<void> {
  const actor = systemOf(ticket);
  switch (action.type) {
    case 'say':
      await sendAsBot(ticket, action.text, { ...action, sourceCount: action.sources?.length });
      return action.sources && keepSources(ticket, action.sources);
    case 'notify':
      return sendAsBot(ticket, action.text, action);
    case 'showTyping':
      return showTyping(ticket);
    case 'route':
      return route(ticket, action);
    case 'moveToStaffedQueue':
      return void (await runAction(actor, 'ticket.moveToStaffedQueue', ticket, {}));
    case 'save':
      return void (await runAction(actor, 'contact.setField', ticket, storable(action)));
    case 'aiAnswered':
    case 'aiHandedOver':
      return void (await aiRecorders.run({ ticket, news: action }));
    case 'note':
      return void (await runAction(actor, 'ticket.note', ticket, { text: storable(action.text) }));
    case 'explain':
      if (action.flowId) await alertOfFlow(actor, action.flowId, action.failure);
      return void (await recordTicketEvent(actor, ticket, 'botFailed', '', {
        failure: storable(action.failure),
      }));
    case 'rate':
      return void (await runAction(actor, 'ticket.rate', ticket, { score: action.score }));
    case 'close':
      return void (await runAction(actor, 'ticket.resolve', ticket, {}));
    default:
  }
}

export const sendAsBot = (
  ticket: Ticket,
  text: string,
  { fileId, menu, variables, sourceCount }: Omit<ActionInput<'message.send'>, 'text'> = {},
): Promise<void> =>
  runAction(systemOf(ticket), 'message.send', ticket, { text, fileId, menu, variables, sourceCount });

async function showTyping({ id, connectionId }: Ticket): Promise<void> {
  const address = await addressOfTicket(id);
  if (address && connectionId) signal('agentActive', { connectionId, address, activity: 'typing' });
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
  await runAction(actor, 'ticket.assign', ticket, {
    queueId: destination,
    userId: isAble ? userId : ticket.userId,
  });
}
