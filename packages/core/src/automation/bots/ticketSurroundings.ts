import type { ActionName } from '@balcao/contracts';
import { findContact } from '../../contacts/records/index.ts';
import { variableFillerOf } from '../../inbox/messages/index.ts';
import { recordTicketEvent, runAction, type Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { sql, withSavepoint } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { filledAction } from '../actions/index.ts';
import type { LookUp, Rules } from '../engine/index.ts';
import { alertOfFlow, readLiveVersion } from '../flows/index.ts';
import type { Surroundings } from './lookUp.ts';

/** What the customer was about to be told depends on these. A flow goes on without the others. */
const NEEDED: string[] = ['charge.send', 'message.send'] satisfies ActionName[];

async function act(ticket: Ticket, about: LookUp & { kind: 'action' }): Promise<void> {
  const actor = systemOf(ticket);
  try {
    const given = filledAction(
      about,
      await variableFillerOf(actor, ticket, 'bot', about.variables),
      about.variables,
    );
    if (given) await withSavepoint(() => runAction<ActionName>(actor, given.action, ticket, given.input));
  } catch (error) {
    await ticket.reload();
    if (!(error instanceof AppError) || NEEDED.includes(about.action)) throw error;
    await alertOfFlow(actor, about.flowId, error.toStored());
  }
}

/** `hasUnheard` says that the customer has written more than the flow has been given yet. */
export const surroundingsOf = (ticket: Ticket, rules: Rules, hasUnheard: () => boolean): Surroundings => ({
  actor: systemOf(ticket),
  rules,
  readContact: () => findContact(systemOf(ticket), ticket.contactId),
  contactRow: () => sql`SELECT * FROM contacts WHERE id = ${ticket.contactId}`,
  async openFlow(flowId) {
    const version = await readLiveVersion(systemOf(ticket), flowId);
    await recordTicketEvent(systemOf(ticket), ticket, 'flow', version.name);
    return version;
  },
  async act(about) {
    if (about.action !== 'ticket.resolve' || !hasUnheard()) await act(ticket, about);
    return ticket.status === 'closed' ? 'closed' : about.action === 'charge.send' ? 'pending' : 'done';
  },
});
