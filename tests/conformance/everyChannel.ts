import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { givenKey } from '../support/apiKeys.ts';
import { asks, givenFlow, inLine, says } from '../support/flows.ts';
import { givenCompany, until } from '../support/given.ts';
import type { Driver } from './driver.ts';

const pdf = () => Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(70_000)]);

/** What every channel must do, whatever it knows its customers by. */
export const describeChannel = (product, driver: Driver) =>
  describe(`on ${driver.name}`, () => {
    let admin, agent, sales, channel;
    let serial = 0;
    beforeAll(async () => {
      const company = await givenCompany(product);
      ({ admin } = company);
      sales = await company.queue({ name: 'Vendas' });
      agent = await company.user({ name: 'Rui', queueIds: [sales.id] });
      channel = await driver.connect(product, admin, { name: 'Loja', queueIds: [sales.id] });
    });
    afterAll(() => channel?.close?.());

    const messagesIn = async ({ id }) => (await admin.get(`/messages/${id}?pageSize=200`)).messages;
    const textsIn = async (ticket) => (await messagesIn(ticket)).map(({ body }) => body).filter(Boolean);
    const reply = (ticket, body, more = {}) => agent.post(`/messages/${ticket.id}`, { body, ...more });

    /** A new customer writes, and the ticket is found by their name. */
    async function arrival(text = 'Olá') {
      const name = `Cliente ${++serial}`;
      const customer = await channel.customer(name);
      const first = await customer.send(text);
      const tickets = async () =>
        (await admin.get('/tickets?showAll=true&pageSize=200')).tickets.filter(
          ({ contact }) => contact.name === name,
        );
      const [ticket] = await until(async () => (await tickets()).length > 0 && tickets());
      return { customer, first, ticket, tickets };
    }

    async function attending() {
      const met = await arrival();
      return { ...met, ticket: await agent.put(`/tickets/${met.ticket.id}`, { status: 'open' }) };
    }

    it('makes a waiting ticket of a first message, live', async () => {
      const live = await agent.listen();
      const { ticket } = await arrival('Bom dia 👋');
      expect(ticket).toMatchObject({
        status: 'pending',
        lastMessage: 'Bom dia 👋',
        unreadMessages: 1,
        queueId: sales.id,
        whatsappId: channel.line.id,
        channel: channel.line.channel,
      });
      await expect
        .poll(() => live.of('appMessage')[0])
        .toMatchObject({ action: 'create', message: { body: 'Bom dia 👋', ticketId: ticket.id } });
    });

    it('stores once and in order what came while no worker ran, though one is delivered twice', async () => {
      const { customer, ticket, tickets } = await arrival('um');
      await product.worker.stop();
      const again = await customer.send('dois');
      await customer.send('três');
      await customer.send('dois', { again });
      await product.worker.start();
      await customer.send('fim');
      await expect.poll(() => textsIn(ticket)).toEqual(['um', 'dois', 'três', 'fim']);
      expect(await tickets()).toHaveLength(1);
    });

    it('keeps markup and SQL as text, both ways', async () => {
      const { customer, ticket } = await attending();
      const text = "<b>1 & 2</b> $1 '; DROP TABLE messages; -- ação";
      await customer.send(text);
      await expect.poll(() => textsIn(ticket)).toEqual(['Olá', text]);
      await reply(ticket, text);
      await expect.poll(customer.inbox).toEqual([text]);
    });

    it('delivers what an API key sends to a contact whose ticket is resolved', async () => {
      const { customer, ticket } = await arrival();
      await admin.put(`/tickets/${ticket.id}`, { status: 'closed' });
      const key = await givenKey(product, admin, ['messages.send']);
      await key.post('/messages', {
        contactId: ticket.contactId,
        whatsappId: channel.line.id,
        body: 'Pedido pronto',
      });
      await expect.poll(customer.inbox).toEqual(['Pedido pronto']);
    });

    it('delivers replies once and in order, to that customer alone', async () => {
      const [one, other] = [await attending(), await attending()];
      await Promise.all([1, 2].map(() => reply(one.ticket, 'a', { clientId: 'same' })));
      await reply(other.ticket, 'outro');
      for (const body of ['b', '*c*']) await reply(one.ticket, body);
      await expect.poll(one.customer.inbox).toEqual(['a', 'b', 'c']);
      await expect.poll(other.customer.inbox).toEqual(['outro']);
      await expect
        .poll(async () =>
          (await messagesIn(one.ticket)).filter(({ fromMe }) => fromMe).map(({ ack }) => ack >= 1),
        )
        .toEqual([true, true, true]);
    });

    it('delivers the whole of a text that is longer than the channel takes', async () => {
      const { customer, ticket } = await attending();
      const words = Array.from({ length: 700 }, (_, n) => `ação${n}`);
      await reply(ticket, words.join(' '));
      await expect.poll(async () => (await customer.inbox()).join(' ').split(/\s+/)).toEqual(words);
    });

    it('carries a document each way, with its caption', async () => {
      const { customer, ticket } = await attending();
      const [theirs, ours] = [pdf(), pdf()];
      await customer.send('Segue', { file: { name: 'nota.pdf', type: 'application/pdf', bytes: theirs } });
      const { mediaUrl } = await until(async () =>
        (await messagesIn(ticket)).find((message) => message.mediaUrl),
      );
      expect((await agent.download(mediaUrl)).body.equals(theirs)).toBe(true);
      await expect.poll(() => textsIn(ticket)).toEqual(['Olá', 'Segue']);

      const file = { name: 'Orçamento nº 3.pdf', type: 'application/pdf', bytes: ours };
      await agent.upload(`/messages/${ticket.id}`, 'medias', [file], { body: 'O orçamento' });
      await expect
        .poll(async () => (await customer.files()).map((bytes) => bytes.equals(ours)))
        .toEqual([true]);
      expect(await customer.inbox()).toEqual(['O orçamento']);
    });

    it('opens another ticket for the same contact after one is resolved', async () => {
      const { customer, ticket, tickets } = await attending();
      await agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
      await customer.send('Mais uma dúvida');
      await expect
        .poll(async () => (await tickets()).map(({ status, contactId }) => [status, contactId]))
        .toEqual([
          ['pending', ticket.contactId],
          ['closed', ticket.contactId],
        ]);
    });

    it('runs a flow, which keeps an answer and takes a choice', async () => {
      const choices = [
        { id: 'a', title: 'Azul' },
        { id: 'p', title: 'Preta' },
      ];
      await givenFlow(
        admin,
        inLine(
          [
            asks('Seu e-mail?', 'email', 'email'),
            says('Anotado, {{email}}'),
            { type: 'choice', text: 'Qual cor?', choices },
          ],
          [{ kind: 'keyword', words: ['cadastro'] }],
        ),
      );
      const { customer, ticket } = await arrival('cadastro');
      await expect.poll(customer.inbox).toEqual(['Seu e-mail?']);
      await customer.send('ana@example.test');
      await expect
        .poll(customer.inbox)
        .toEqual(['Seu e-mail?', 'Anotado, ana@example.test', expect.stringMatching(/^Qual cor\?/)]);
      await (customer.press ? customer.press('Preta') : customer.send('2'));
      await expect
        .poll(() => admin.get(`/tickets/${ticket.id}`))
        .toMatchObject({ chatbot: false, contact: { email: 'ana@example.test' } });
      expect((await textsIn(ticket)).join('\n')).toMatch(customer.press ? /^2 - Preta$/m : /^2$/m);
    });

    it('hears nothing of a blocked contact, and writes nothing to them', async () => {
      const [{ customer, ticket }, other] = [await attending(), await attending()];
      await agent.put(`/contacts/${ticket.contactId}/block`);
      expect(await agent.outcome('POST', `/messages/${ticket.id}`, { body: 'Oi' })).toBe(
        '409 ERR_CONTACT_BLOCKED',
      );
      async function isHeard() {
        const text = `Alô ${++serial}`;
        await customer.send(text).catch(() => {});
        await other.customer.send(text);
        await expect.poll(() => textsIn(other.ticket)).toContain(text);
        return (await textsIn(ticket)).includes(text);
      }
      await expect.poll(isHeard).toBe(false);
    });
  });
