import {
  actionCatalogue,
  type ActionInput,
  type ActionName,
  type ParsedActionInput,
} from '@balcao/contracts';
import { authorize, isSystem, isUser, type Actor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError, parseInput } from '../../infra/errors/index.ts';
import type { Registration } from '../../infra/runtime/index.ts';
import { assertSees, lockTicket } from './findTickets.ts';
import type { Ticket } from './Ticket.ts';
import type { TicketView } from './ticketView.ts';

type ResultOf<Name extends ActionName> = Name extends `ticket.${string}` ? TicketView : void;

/** It gets a locked ticket that its actor may see, in a transaction. */
export type Action<Name extends ActionName> = (
  actor: Actor,
  ticket: Ticket,
  input: ParsedActionInput<Name>,
) => Promise<ResultOf<Name>>;

const actions = new Map<ActionName, unknown>();

/** Says what carries out an action of the catalogue. */
export const addAction =
  <Name extends ActionName>(name: Name, action: NoInfer<Action<Name>>): Registration =>
  () =>
    void actions.set(name, action);

/** The one way to run an action, for a user or for the system. Give it a ticket's id, or a ticket that you have locked. */
export async function runAction<Name extends ActionName>(
  actor: Actor,
  name: Name,
  target: number | Ticket,
  input: ActionInput<Name>,
): Promise<ResultOf<Name>> {
  const action = actions.get(name) as Action<Name> | undefined;
  if (!action) throw new Error(`No module declares the action ${name}`);
  const { permission, input: schema } = actionCatalogue[name];
  if (!isSystem(actor)) {
    if (!isUser(actor) || !permission) throw new AppError('ERR_NO_PERMISSION');
    authorize(actor, permission);
  }
  const parsed = parseInput(schema, input) as ParsedActionInput<Name>;

  return transaction(async () => {
    const ticket = typeof target === 'number' ? await lockTicket(actor, target) : target;
    if (ticket.companyId !== actor.companyId) throw new AppError('ERR_NO_TICKET_FOUND');
    if (isUser(actor)) assertSees(actor, ticket);
    return action(actor, ticket, parsed);
  });
}
