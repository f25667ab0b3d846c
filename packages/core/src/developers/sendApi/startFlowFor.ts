import type { Recipient } from '@balcao/contracts';
import { flowService } from '../../automation/index.ts';
import { inTurnToMatch } from '../../contacts/records/index.ts';
import { runAction } from '../../inbox/tickets/index.ts';
import { authorize, systemOf, type UserActor } from '../../infra/access/index.ts';
import { reachRecipient } from './reachRecipient.ts';

/** As a rule starts one: the caller does not see the conversation, so it must not break into an agent's. */
export const startFlowFor = (actor: UserActor, flowId: number, recipient: Recipient) =>
  inTurnToMatch(actor, async () => {
    const { starts } = await flowService.find(actor, flowId);
    if (!starts.some(({ kind }) => kind === 'agent')) authorize(actor, 'automation.manage');
    const ticket = await reachRecipient(actor, recipient);
    await runAction(systemOf(actor), 'flow.start', ticket, { flowId });
    return { ticketId: ticket.id, contactId: ticket.contactId };
  });
