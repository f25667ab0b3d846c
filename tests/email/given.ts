import { query, sql } from '@balcao/core';
import { givenCompany, until } from '../support/given.ts';
import { connectMailbox, givenMailAccount, mailCustomer } from './driver.ts';

/** The tests ask often, since Dovecot takes half a second to tell of a mail. */
export const QUICK = { MAILBOX_POLL_MS: '100' };

export const fileOf = (fileName: string, mimetype: string, bytes: Buffer, cid?: string) => ({
  fileName,
  mimetype,
  base64: bytes.toString('base64'),
  cid,
});

export const headerOf = ({ headers }, name: string) => headers.find(({ key }) => key === name)?.value;

/** A company with one queue, an agent in it, and a mailbox that leads to it. */
export async function givenMailShop(
  product,
  dovecot,
  fields = {},
  account = givenMailAccount(product, dovecot),
) {
  const company = await givenCompany(product);
  const { admin, companyId } = company;
  const sales = await company.queue({ name: 'Vendas' });
  const agent = await company.user({ name: 'Rui', queueIds: [sales.id] });
  await admin.put('/settings/sendGreetingMessageOneQueues', { value: 'enabled' });
  const line = await connectMailbox(admin, account, { queueIds: [sales.id], ...fields });
  const messagesIn = async ({ id }) => (await admin.get(`/messages/${id}?pageSize=200`)).messages;

  /** Waits for the mail with this Message-ID, and gives its ticket. */
  async function ticketOf(id: string) {
    const stored = sql`SELECT ticket_id FROM messages WHERE company_id = ${companyId} AND channel_id = ${id}`;
    const { ticketId } = await until(async () => (await query(stored))[0]);
    return admin.get(`/tickets/${ticketId}`);
  }

  function customer(name = 'Ana Lima', usual = {}) {
    const person = mailCustomer(product, account.address, name, usual);
    return { ...person, writes: async (text, more = {}) => ticketOf(await person.write({ text, ...more })) };
  }

  const accept = ({ id }) => agent.put(`/tickets/${id}`, { status: 'open' });
  const ended = (ticket, { id }) =>
    until(async () => (await messagesIn(ticket)).find((message) => message.id === id && message.ack !== 0));

  return {
    ...company,
    sales,
    agent,
    line,
    account,
    customer,
    ticketOf,
    messagesIn,
    accept,
    ended,
    textsIn: async (ticket) => (await messagesIn(ticket)).map(({ body }) => body),
    tickets: async () =>
      (await admin.get('/tickets?showAll=true&pageSize=200')).tickets.toSorted((a, b) => a.id - b.id),
    resolve: ({ id }) => agent.put(`/tickets/${id}`, { status: 'closed' }),
    /** An agent's reply, once it has left or failed. */
    async reply(ticket, body) {
      const { cc } = await accept(ticket);
      return ended(ticket, await agent.post(`/messages/${ticket.id}`, { body, cc }));
    },
    /** Until all that has come is stored, and bots and rules have done with it. */
    async settled() {
      await customer('Último').writes('.', { headers: { Precedence: 'bulk' } });
      const busy = () => sql`
        SELECT FROM jobs WHERE company_id = ${companyId} AND due_at <= ${new Date(+product.clock.now() + 2000)}
        UNION ALL SELECT FROM outbox WHERE company_id = ${companyId}`;
      await until(async () => (await query(busy())).length === 0);
    },
  };
}
