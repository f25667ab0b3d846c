import { findContact } from '../../contacts/records/index.ts';
import { compileContactFilter } from '../../contacts/segments/index.ts';
import {
  lockUnclosedTicket,
  runAction,
  viewTicket,
  type Action,
  type Ticket,
} from '../../inbox/tickets/index.ts';
import { isUser, systemOf, type Actor, type UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { withCause } from '../../infra/events/index.ts';
import { fromNow, MINUTE } from '../../infra/runtime/index.ts';
import { flowService, readLiveVersion } from '../flows/index.ts';
import { readBotState } from './botStates.ts';
import { runBot } from './runBot.ts';

const STILL_TALKING = 5 * MINUTE;

async function hasOptedOut(actor: Actor, contactId: number): Promise<boolean> {
  const { rowByRow } = await compileContactFilter(actor, {
    all: [{ field: 'optedOut', op: 'is', value: true }],
  });
  return (await query(sql`SELECT FROM contacts WHERE id = ${contactId} AND ${rowByRow}`)).length > 0;
}

/** A rule may hold a ticket that is long resolved. The flow then runs in the customer's present one, or reopens it. */
async function ticketForFlow(ticket: Ticket): Promise<{ current: Ticket; wasClosed: boolean }> {
  const { contactId, connectionId, thread } = ticket;
  if (connectionId === null) throw new AppError('ERR_WAPP_DELETED');
  const current =
    ticket.status === 'closed' ? await lockUnclosedTicket({ contactId, connectionId, thread }) : ticket;
  if (current) return { current, wasClosed: false };
  if (await hasOptedOut(systemOf(ticket), contactId)) throw new AppError('ERR_CAMPAIGN_OPTED_OUT');
  await withCause('bot', () => runAction(systemOf(ticket), 'ticket.return', ticket, {}));
  return { current: ticket, wasClosed: true };
}

/** An agent who starts a flow sees the conversation, and a rule does not. */
async function assertInterruptsNobody(ticket: Ticket, flowId: number): Promise<void> {
  const { flow, wantsPerson } = (await readBotState(ticket)).state;
  const spoken = await query(sql`
    SELECT FROM messages WHERE ticket_id = ${ticket.id} AND origin IN ('agent', 'phone') AND sent_at > ${fromNow(-STILL_TALKING)} LIMIT 1`);
  if (flow?.flowId === flowId || (wantsPerson && ticket.waitingSince) || spoken.length > 0)
    throw new AppError('ERR_FLOW_WOULD_INTERRUPT');
}

export const startFlowAction: Action<'flow.start'> = async (actor, ticket, { flowId }) => {
  const { starts } = await flowService.find(actor, flowId);
  await readLiveVersion(actor, flowId);
  if (isUser(actor) && !starts.some(({ kind }) => kind === 'agent')) throw new AppError('ERR_NO_FLOW_FOUND');
  if (isUser(actor) && ticket.status === 'closed') throw new AppError('ERR_TICKET_CLOSED');
  const { isGroup, isBlocked, isBotDisabled } = await findContact(actor, ticket.contactId);
  if (isGroup || isBlocked || isBotDisabled || ticket.barsBots) throw new AppError('ERR_FLOW_CANNOT_START');
  const { current, wasClosed } = await ticketForFlow(ticket);
  if (!isUser(actor) && !wasClosed) await assertInterruptsNobody(current, flowId);
  await runBot(current, [{ type: 'flowStarted', flowId, wasClosed }]);
};

export async function startFlowInTicket(actor: UserActor, flowId: number, ticketId: number) {
  await runAction(actor, 'flow.start', ticketId, { flowId });
  return viewTicket(ticketId);
}
