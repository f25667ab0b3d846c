import { expect, it } from 'vitest';

export function itSends(product, shop) {
  const { whatsapp } = product;
  const { admin, agent, line } = shop;
  const lastIn = async (ticket) => (await shop.messagesIn(ticket)).at(-1);

  it('reaches the phone, and its ticks only move forward', async () => {
    const { customer, ticket } = await shop.attending();
    const live = await agent.listen();
    const sent = await agent.post(`/messages/${ticket.id}`, {
      body: 'Bom dia',
      read: 1,
      fromMe: true,
      mediaUrl: '',
    });
    expect(sent).toMatchObject({ ack: 0, fromMe: true, user: { name: 'Rui' } });

    await expect.poll(customer.inbox).toEqual(['Bom dia']);
    await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: 2 });
    await whatsapp.read({ from: customer.number, to: line.number, id: (await lastIn(ticket)).channelId });
    const acks = () => live.of('appMessage').map(({ message }) => message.ack);
    await expect.poll(() => acks().at(-1)).toBe(3);
    expect(acks()).toEqual(acks().toSorted((a, b) => a - b));
  });

  it('goes once when the call is repeated', async () => {
    const { customer, ticket } = await shop.attending();
    const draft = { clientId: 'same', body: 'Uma vez' };
    const [first, second] = await Promise.all([1, 2].map(() => agent.post(`/messages/${ticket.id}`, draft)));
    await agent.post(`/messages/${ticket.id}`, { body: 'Fim' });

    expect(second.id).toBe(first.id);
    await expect.poll(customer.inbox).toEqual(['Uma vez', 'Fim']);
  });

  it("has its variables filled in the company's time zone", async () => {
    const { customer, ticket } = await shop.attending('Oi', 'Ana {{protocol}} Lima');
    product.clock.set('2020-03-10T14:30:00Z');
    await agent.post(`/messages/${ticket.id}`, {
      body: '{{ms}}, {{firstName}}! {{name}}: {{protocol}}',
    });
    await expect.poll(customer.inbox).toEqual([`Bom dia, Ana! Ana {{protocol}} Lima: ${ticket.protocol}`]);
  });

  it('waits while the number is offline, and then goes in order', async () => {
    const { customer, ticket } = await shop.attending();
    await whatsapp.setFaults({ number: line.number, offline: true });
    for (const body of ['a', 'b', 'c']) await agent.post(`/messages/${ticket.id}`, { body });
    await expect.poll(() => admin.get(`/whatsapp/${line.id}`)).toMatchObject({ status: 'TIMEOUT' });
    expect((await shop.messagesIn(ticket)).slice(1)).toMatchObject([{ ack: 0 }, { ack: 0 }, { ack: 0 }]);

    await whatsapp.setFaults({ number: line.number });
    await expect.poll(customer.inbox).toEqual(['a', 'b', 'c']);
  });

  it('links quotes both ways, and sends a reaction, a location and a card', async () => {
    const { customer, ticket } = await shop.attending();
    const price = await shop.delivered(ticket, 'R$ 15.900');
    await customer.write(undefined, {
      quotes: price.channelId,
      contacts: [{ name: 'Ivo', number: '5511922220108' }],
    });
    const card = await lastIn(ticket);
    expect(card.quotedMsg).toMatchObject({ id: price.id, fromMe: true, body: 'R$ 15.900' });

    const location = { latitude: -23.5614, longitude: -46.6559, name: 'Loja Centro' };
    await agent.put(`/messages/${card.id}/reaction`, { emoji: '👍' });
    await agent.post(`/messages/${ticket.id}`, { location, quotedMsg: card });
    await agent.post(`/messages/${card.id}/forward`, { contactId: ticket.contactId });
    await expect
      .poll(() => whatsapp.chat({ number: customer.number, with: line.number }).slice(2))
      .toMatchObject([
        { reactions: [{ from: line.number, emoji: '👍' }] },
        { location, quotes: card.channelId },
        { contacts: [{ vcard: expect.stringContaining('waid=5511922220108') }] },
      ]);
  });

  it('fails a message that WhatsApp refuses, and delivers it once when it is sent again', async () => {
    const { customer, ticket } = await shop.attending();
    await whatsapp.setFaults({ number: customer.number, refuseWith: 403 });
    const { id } = await agent.post(`/messages/${ticket.id}`, { body: 'Oferta' });
    await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: -1, failure: 'ERR_SENDING_WAPP_MSG' });

    await whatsapp.setFaults({ number: customer.number });
    await agent.post(`/messages/${id}/retry`);
    await expect.poll(() => lastIn(ticket)).toMatchObject({ id, ack: 2, failure: null });
    expect(customer.inbox()).toEqual(['Oferta']);
  });

  it('turns the ticks blue when its agent reads, and not when a colleague looks', async () => {
    const { customer, ticket } = await shop.attending();
    const status = () => whatsapp.chat({ number: customer.number, with: line.number })[0].status;
    await admin.post(`/tickets/${ticket.id}/read`);
    await shop.delivered(ticket, 'Um momento');
    expect(status()).toBe('delivered');
    await agent.post(`/tickets/${ticket.id}/read`);
    await expect.poll(status).toBe('read');
  });

  it('blocks a contact on WhatsApp, and unblocks', async () => {
    const { customer, ticket } = await shop.attending();
    const other = await shop.attending();
    const path = `/contacts/${ticket.contactId}/block`;
    const isHeard = async () => {
      const id = await customer.send('Alô');
      await other.customer.write('Marca');
      return (await lastIn(ticket)).channelId === id;
    };
    expect(await agent.put(path)).toMatchObject({ isBlocked: true });
    expect(await agent.outcome('POST', `/messages/${ticket.id}`, { body: 'Oi' })).toBe(
      '409 ERR_CONTACT_BLOCKED',
    );
    await expect.poll(isHeard).toBe(false);
    await agent.delete(path);
    await expect.poll(isHeard).toBe(true);
  });
}
