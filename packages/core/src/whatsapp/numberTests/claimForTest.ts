import { isPresentStep, type MediaType, type TestStep } from '@balcao/contracts';
import { featuresInUse } from '../../accounts/companies/index.ts';
import { discardMessage, Message, type ArrivingMessage, type Route } from '../../inbox/messages/index.ts';
import {
  createTicket,
  destroyTicket,
  lockTicket,
  lockUnclosedTicket,
  type Ticket,
} from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { isCode } from './code.ts';
import { isForgotten, lockUnendedTest, type NumberTestRun } from './NumberTestRun.ts';

const AWAITED: Partial<Record<TestStep, MediaType>> = { pictureIn: 'image', voiceIn: 'audio' };

/** Puts what the second phone writes in the test's own ticket. That one is resolved, so nobody waits in it and no report counts it. */
export async function claimForTest(arriving: ArrivingMessage): Promise<Route | undefined> {
  const { source, contact, stub } = arriving;
  if (contact.isGroup || !(await featuresInUse(source.companyId)).numberTests) return undefined;
  const test = await lockUnendedTest(source.connectionId);
  const ticket = test && !isForgotten(test) && (await ticketFor(test, arriving));
  if (!ticket) return undefined;
  if (stub) await discardStub(stub);
  return { ticket: await ticket.reload(), details: { isTest: true } };
}

async function ticketFor(
  test: NumberTestRun,
  { source, contact, content }: ArrivingMessage,
): Promise<Ticket | null> {
  const conversation = { contactId: contact.id, connectionId: test.connectionId };
  const step = test.steps.find(isPresentStep)?.step;
  if (test.ticketId === null) {
    if (step !== 'textIn' || content.mediaType !== 'chat' || !isCode(content.body, test.code)) return null;
    const ticket = await createTicket(source, {
      ...conversation,
      status: 'closed',
      origin: 'outbound',
      closedAt: now(),
    });
    await test.update({ ticketId: ticket.id });
    return ticket;
  }
  const ticket = await lockTicket(source, test.ticketId);
  if (ticket.contactId !== contact.id) return null;
  // A phone that is also in a conversation with the company gives the test only what it asked for.
  const isTests = isCode(content.body, test.code) || (step && content.mediaType === AWAITED[step]);
  return isTests || !(await lockUnclosedTicket(conversation)) ? ticket : null;
}

/** Until it was decrypted, the code looked like a customer's message, and may have opened a ticket. */
async function discardStub(stub: Message): Promise<void> {
  await discardMessage(stub);
  const ticket = await lockTicket(systemOf(stub), stub.ticketId);
  const isEmpty = (await Message.count({ where: { ticketId: ticket.id } })) === 0;
  if (isEmpty && ticket.status === 'pending') await destroyTicket(ticket, 'deleted');
}
