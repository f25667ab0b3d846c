import { systemOf } from '../access/index.ts';
import { connectionService } from '../connections/index.ts';
import { findContact } from '../contacts/index.ts';
import { forChange } from '../database/index.ts';
import { scheduleJob, type Job } from '../jobs/index.ts';
import { Message, sendText, withVariables } from '../messages/index.ts';
import { readSettings } from '../settings/index.ts';
import { Ticket, type CustomerArrival } from '../tickets/index.ts';

/** A job of its own, so that no fault in a bot can cost the customer's message. */
export async function planGreeting({ ticket, contact, isReturning }: CustomerArrival): Promise<void> {
  if (!isReturning && !contact.isGroup)
    await scheduleJob(systemOf(ticket), greetCustomer, { ticketId: ticket.id });
}

export const greetCustomer: Job<{ ticketId: number }> = {
  name: 'greetCustomer',
  async run(actor, { ticketId }) {
    const ticket = await Ticket.findOne({ where: { id: ticketId, status: 'pending' }, ...forChange });
    if (!ticket?.connectionId || (await findContact(actor, ticket.contactId)).isBlocked) return;
    const first = await Message.findOne({ where: { ticketId, origin: 'customer' }, order: ['id'] });
    if (first?.details.answersCampaign) return;
    const { queues, greetingMessage } = await connectionService.find(actor, ticket.connectionId);
    if (queues.length === 1 && (await readSettings(actor)).sendGreetingMessageOneQueues === 'disabled')
      return;
    const isBlank = (await withVariables(actor, ticket, greetingMessage)).trim() === '';
    if (!isBlank) await sendText(actor, ticket, 'bot', greetingMessage);
  },
};
