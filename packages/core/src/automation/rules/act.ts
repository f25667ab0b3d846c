import { writesToCustomer, type ActionName, type AutomaticAction } from '@balcao/contracts';
import { connectionFor } from '../../channels/connections/index.ts';
import type { Contact } from '../../contacts/records/index.ts';
import { makeConditional, variableFillerOf } from '../../inbox/messages/index.ts';
import {
  lockTicket,
  recordTicketEvent,
  runAction,
  Ticket,
  ticketForOutbound,
} from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { withOrigin } from '../../infra/events/index.ts';
import { filledAction } from '../actions/index.ts';
import { callValuesFor, withDealValue } from './callData.ts';
import { leadsToWriting, mayGoStale, type Facts } from './decide.ts';
import type { Rule, RuleRun } from './Rule.ts';
import { setAsideFromCall } from './setAside.ts';

const needsTicket = ({ action }: AutomaticAction) => !/^(contact\.|deal\.|sequence\.stop)/.test(action);

/** The customer may have come back since, and nothing is written in a resolved ticket while another is going on. */
async function lockTicketFor(rule: Rule, contact: Contact, facts: Facts, actions: AutomaticAction[]) {
  const actor = systemOf(rule);
  const own = facts.ticketId === null ? null : await lockTicket(actor, facts.ticketId);
  if (own ? own.status !== 'closed' || !actions.some(writesToCustomer) : !actions.some(needsTicket))
    return own;
  const { id: connectionId } = await connectionFor(actor, facts.connectionId);
  const thread = own?.connectionId === connectionId ? own.thread : '';
  const willWrite = actions.some(leadsToWriting) || (rule.trigger.type === 'webhook' && !contact.number);
  return ticketForOutbound(actor, contact, connectionId, willWrite ? { thread } : {});
}

/** Does a rule's actions in order for a locked contact. Gives the ticket, and the messages that were written. */
export const act = (rule: Rule, run: RuleRun, contact: Contact, facts: Facts, actions: AutomaticAction[]) =>
  withOrigin({ cause: 'rule', depth: run.depth + 1, ruleRunId: run.id }, async () => {
    const actor = systemOf(rule);
    const ticket = await lockTicketFor(rule, contact, facts, actions);
    if (ticket && !(run.isRepeated && ticket.id === run.ticketId))
      await recordTicketEvent(actor, ticket, 'rule', rule.name);
    // Actions on a contact or a deal only ask a ticket whose it is, which is no reason to store an empty one.
    const target = ticket ?? Ticket.build({ ...actor, contactId: contact.id, userId: null });
    const { latest } = await queryOne<{ latest: number }>(
      sql`SELECT coalesce(max(id), 0) AS latest FROM messages`,
    );

    let dealId = run.dealId ?? undefined;
    for (const each of actions) {
      // Anybody can fill in a form with the number of a customer whom an agent is attending.
      if (rule.trigger.type === 'webhook' && each.action === 'ticket.return' && target.status === 'open')
        continue;
      const own = callValuesFor(each, rule.trigger, run.variables);
      const hasVariables =
        (each.action !== 'message.send' || own) &&
        Object.values(each.input).some((value) => String(value).includes('{'));
      const given = hasVariables
        ? filledAction(each, await variableFillerOf(actor, target, 'bot', own), own)
        : each;
      if (given && !(await setAsideFromCall(rule, contact, each, given)))
        await runAction<ActionName>(actor, given.action, target, {
          ...given.input,
          ...(each.action === 'deal.create' && withDealValue(rule.trigger, run.variables)),
          dealId: each.action === 'deal.update' ? dealId : undefined,
        });
      // What follows is about the deal that is now open.
      if (each.action === 'deal.create') dealId = undefined;
    }
    const written =
      ticket && actions.some(writesToCustomer)
        ? await query<{ id: number }>(
            sql`SELECT id FROM messages WHERE ticket_id = ${ticket.id} AND id > ${latest}`,
          )
        : [];
    const messageIds = written.map(({ id }) => id);
    if (mayGoStale(rule)) await makeConditional(messageIds);
    return { ticketId: ticket?.id ?? null, messageIds };
  });
