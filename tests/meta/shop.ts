import { query, sql } from '@balcao/core';
import { signedWebhook } from '@balcao/sandbox';
import { onTestFinished } from 'vitest';
import { givenCompany, until } from '../support/given.ts';

export const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();

/** A company with one queue, an agent in it, and a connection on that driver's channel. */
export async function givenSocialShop(product, driver, fields = {}) {
  const company = await givenCompany(product);
  const { admin } = company;
  const { meta } = product.fakes;
  const sales = await company.queue({ name: 'Vendas' });
  const agent = await company.user({ name: 'Rui', queueIds: [sales.id] });
  const { line, account, customer } = await driver.connect(product, admin, {
    name: 'Loja',
    queueIds: [sales.id],
    ...fields,
  });
  const { accountId, appSecret } = account;
  const object = line.channel === 'instagram' ? 'instagram' : 'page';

  const messagesIn = async ({ id }) => (await admin.get(`/messages/${id}?pageSize=200`)).messages;
  const ticketWith = (channelId: string) =>
    until(async () => {
      const [found] = await query(
        sql`SELECT ticket_id FROM messages WHERE connection_id = ${line.id} AND channel_id = ${channelId}`,
      );
      return found && admin.get(`/tickets/${found.ticketId}`);
    });

  function person(name = 'Lia Torres') {
    const one = customer(name);
    /** Sends, waits until the message is stored, and gives its ticket. */
    return { ...one, write: async (text, more = {}) => ticketWith(await one.send(text, more)) };
  }

  return {
    ...company,
    agent,
    line,
    account,
    messagesIn,
    ticketWith,
    customer: person,
    lastIn: async (ticket) => (await messagesIn(ticket)).at(-1),
    read: () => admin.get(`/whatsapp/${line.id}`),
    reply: (ticket, body, more = {}) => agent.post(`/messages/${ticket.id}`, { body, ...more }),
    async attending(more = {}) {
      const one = person();
      const { id } = await one.write('Olá', more);
      return { customer: one, ticket: await agent.put(`/tickets/${id}`, { status: 'open' }) };
    },
    /** Until the test ends. */
    setFaults(faults = {}) {
      meta.faults({ accountId, ...faults });
      onTestFinished(() => meta.faults({ accountId }));
    },
    /** A webhook of the test's own making. Gives the answer's status. */
    async post(entry, secret = appSecret) {
      const request = signedWebhook(secret, {
        object,
        entry: [entry].flat().map((each) => each && { id: accountId, ...each }),
      });
      return (await fetch(`${product.url}/api/meta/webhook`, { method: 'POST', ...request })).status;
    },
  };
}
