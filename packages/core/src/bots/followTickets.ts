import { systemOf } from '../access/index.ts';
import type { Moved } from '../conversation/index.ts';
import type { Answer } from '../messages/index.ts';
import { assertOwned } from '../resources/index.ts';
import { viewTicket, type BotChoice, type TicketTurn } from '../tickets/index.ts';
import { readResponder } from './readRules.ts';
import { isBotActingOn, tellBot } from './tellBot.ts';

/** In the mover's own transaction, so that a notice leaves before the agent's first word. */
export async function tellBotOfTurn({ actor, ticket, kind, before }: TicketTurn): Promise<void> {
  if (!before || isBotActingOn(ticket)) return;
  const isByPerson = actor.userId !== undefined;
  if (kind === 'closed')
    return tellBot(ticket, [
      { type: 'closed', by: isByPerson ? 'person' : 'system', wasAttended: before.status === 'open' },
    ]);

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
  await tellBot(ticket, [moved]);
}

/** Somebody has answered a waiting ticket without accepting it, here or on the company's phone. */
export async function tellBotOfAnswer({ ticket }: Answer): Promise<void> {
  if (ticket.status === 'pending') await tellBot(ticket, [{ type: 'personSpoke' }]);
}

export async function directBot({ ticket, choice }: BotChoice): Promise<void> {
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
    await tellBot(ticket, [{ type: 'directed', responder: await readResponder(actor, wanted) }]);
}
