import { assertOwned } from '../../accounts/crud/index.ts';
import type { MessageChange } from '../../inbox/messages/index.ts';
import {
  lockTicket,
  viewTicket,
  type AgentReply,
  type BotChoice,
  type TicketChange,
} from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import type { EventInfo } from '../../infra/events/index.ts';
import type { Moved } from '../engine/index.ts';
import { readResponder } from './readRules.ts';
import { runBot } from './runBot.ts';

/** In the mover's own transaction, so that a notice leaves before the agent's first word. */
export async function runBotOnTicketChange(
  { actor, ticket, kind, before }: TicketChange,
  { cause }: EventInfo,
): Promise<void> {
  // Clearing away old chats must not say goodbye to each of them.
  if (!before || cause === 'bot' || ticket.origin === 'history') return;
  const isByPerson = actor.userId !== undefined;
  if (kind === 'closed')
    return runBot(ticket, [
      { type: 'closed', by: isByPerson ? 'person' : 'system', wasAttended: before.status === 'open' },
    ]);

  const isRouted = cause === 'rule' && before.status === 'pending' && ticket.status === 'pending';
  if (isRouted) return runBot(ticket, [{ type: 'routed' }]);

  const { user, queue } = await viewTicket(ticket.id);
  const isAssigned = !isByPerson && before.status === 'pending' && ticket.status === 'open';
  const how: Moved['how'] =
    kind === 'accepted' || isAssigned
      ? 'accepted'
      : kind === 'transferred' && isByPerson
        ? 'transferred'
        : 'other';
  const moved: Moved = {
    type: 'moved',
    how,
    agent: ticket.userId === before.userId ? undefined : user?.name,
    queue: ticket.queueId === before.queueId ? undefined : queue?.name,
  };
  await runBot(ticket, [moved]);
}

/** Somebody has answered a waiting ticket without accepting it, here or on the company's phone. */
export async function runBotOnAgentReply({ ticket }: AgentReply): Promise<void> {
  if (ticket.status === 'pending') await runBot(ticket, [{ type: 'personSpoke' }]);
}

/** A flow in an agent's ticket stops at their first word, whether or not the customer was waiting for one. */
export async function runBotOnAgentMessage({ ticket, message }: MessageChange): Promise<void> {
  if (!ticket.chatbot || (message.origin !== 'agent' && message.origin !== 'phone')) return;
  await runBot(await lockTicket(systemOf(ticket), ticket.id), [{ type: 'personSpoke' }]);
}

export async function applyBotChoice({ ticket, choice }: BotChoice): Promise<void> {
  const actor = systemOf(ticket);
  const { useIntegration, promptId = ticket.promptId, integrationId = ticket.integrationId } = choice;
  await assertOwned(actor, { promptId: choice.promptId, integrationId: choice.integrationId });
  const wanted =
    useIntegration === false
      ? {}
      : { promptId: choice.integrationId ? choice.promptId : promptId, integrationId };
  const isSame =
    (wanted.promptId ?? null) === ticket.promptId && (wanted.integrationId ?? null) === ticket.integrationId;
  if (ticket.status === 'pending' && !isSame)
    await runBot(ticket, [{ type: 'directed', responder: await readResponder(actor, wanted) }]);
}
