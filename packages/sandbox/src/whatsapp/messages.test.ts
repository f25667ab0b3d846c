import { describe, expect, it } from 'vitest';
import { jidOf, newCustomer, SHOP, until, useShop } from '../testing/shop.ts';

const shop = useShop();
const write = (from, fields) => shop.whatsapp.send({ from, to: SHOP, text: 'Oi', ...fields });
const answer = async (jid, text = 'Bom dia', options = {}) =>
  (await shop.client.socket.sendMessage(jid, { text, linkPreview: null }, options)).key.id;

describe('a conversation', () => {
  it('carries text both ways over HTTP, with ticks', async () => {
    const from = newCustomer();
    const updates = shop.client.heard('messages.update');
    const sentAt = '2026-03-02T09:00:00-03:00';
    const { body } = await shop.post('/send', { from, to: SHOP, text: 'Olá 👋\0', name: 'Ana', sentAt });
    const { key, message, pushName, messageTimestamp } = await shop.arrival(body);
    expect([message.conversation, pushName, key.remoteJidAlt]).toEqual(['Olá 👋\0', 'Ana', jidOf(from)]);
    expect(messageTimestamp * 1000).toBe(Date.parse(sentAt));

    const id = await answer(key.remoteJid);
    await answer(key.remoteJid, 'Bom dia', { messageId: id });
    await until(() => shop.whatsapp.outgoing(SHOP).filter((sent) => sent.id === id).length === 2);
    expect(await shop.get(`/received?number=${from}`)).toMatchObject([{ id, from: SHOP, text: 'Bom dia' }]);
    await shop.post('/read', { from, to: SHOP, id });
    await until(() => updates.flat().some(({ update }) => update.status === 4));
    expect(updates.flat()[0]).toMatchObject({ key: { id }, update: { status: 3 } });
    expect(shop.whatsapp.chat({ number: from, with: SHOP })).toMatchObject([
      { fromMe: true, status: 'delivered' },
      { fromMe: false, status: 'read' },
    ]);
  });

  it('keeps the order of sends that are not awaited, and delivers a repeated id again', async () => {
    const from = newCustomer();
    const ids = [...Array.from({ length: 30 }, (_, n) => `order-${n}`), 'order-1'];
    await Promise.all(ids.map((id) => write(from, { id, text: '\ud800' })));
    const arrived = () => shop.client.messages.map(({ key }) => key.id).filter((id) => ids.includes(id));
    await until(() => arrived().length === ids.length);
    expect(arrived()).toEqual(ids);
  });

  it('damages no session, whoever starts and whatever the address', async () => {
    const before = { ...shop.whatsapp.retries };
    for (const first of ['company', 'phone', 'lid', 'both']) {
      const from = newCustomer();
      if (first !== 'company') await shop.arrival(await write(from, { addressing: first }));
      for (const addressing of ['phone', 'both', 'lid', 'phone']) {
        await shop.onPhone(from, await answer(jidOf(from)));
        const { key } = await shop.arrival(await write(from, { addressing }));
        expect(key.remoteJid.endsWith('@lid')).toBe(addressing !== 'phone');
        expect(key.remoteJidAlt).toBe(addressing === 'both' ? jidOf(from) : undefined);
      }
    }
    expect(shop.whatsapp.retries).toEqual(before);
  });

  it('gives a customer a chosen LID, which leads to the same phone', async () => {
    const before = { ...shop.whatsapp.retries };
    const from = newCustomer();
    const earlier = (await shop.arrival(await write(from))).key.remoteJid;
    await shop.arrival(await write(from, { lid: '204400000000102' }));
    for (const jid of ['204400000000102@lid', jidOf(from), earlier]) {
      await shop.onPhone(from, await answer(jid));
      const { key } = await shop.arrival(await write(from, { addressing: 'lid' }));
      expect(key.remoteJid).toBe('204400000000102@lid');
    }
    expect(shop.whatsapp.retries).toEqual(before);
    await expect(write(newCustomer(), { lid: '204400000000102' })).rejects.toThrow('belongs to');
  });

  it('wraps a text, and passes a raw message on', async () => {
    const wrapped = await shop.arrival(await write(newCustomer(), { wrapper: 'ephemeral' }));
    expect(wrapped.message.ephemeralMessage.message.extendedTextMessage.text).toBe('Oi');
    const message = { orderMessage: { orderId: '481' } };
    const raw = await shop.arrival(await write(newCustomer(), { message, wrapper: 'viewOnce' }));
    expect(raw.message.viewOnceMessageV2.message).toMatchObject(message);
  });

  it("shows both sides what the owner types on the company's phone", async () => {
    const to = newCustomer();
    const sent = await shop.whatsapp.type({ from: SHOP, to, text: 'Já separei' });
    expect(await shop.arrival(sent)).toMatchObject({
      key: { fromMe: true, remoteJidAlt: jidOf(SHOP) },
      message: { conversation: 'Já separei' },
    });
    expect(shop.whatsapp.received(to)).toMatchObject([{ from: SHOP, text: 'Já separei' }]);
    await until(() => shop.whatsapp.backlog(SHOP) === 0);
  });

  it('knows who is on WhatsApp, with or without the ninth digit', async () => {
    await write('553188770101');
    const found = await shop.client.socket.onWhatsApp('5531988770101', '5531988770202', '5531988770000');
    expect(found.map(({ jid }) => jid)).toEqual([jidOf('553188770101'), jidOf('5531988770202')]);
  });
});

describe('faults', () => {
  it('refuses messages to a customer in the ack', async () => {
    const number = newCustomer();
    await shop.post('/faults', { number, refuseWith: 463 });
    const ack = shop.client.socket.waitForMessage('refused');
    await answer(jidOf(number), 'Oferta', { messageId: 'refused' });
    expect((await ack).attrs.error).toBe('463');
    expect(shop.whatsapp.received(number)).toEqual([]);
  });

  it('swallows messages while acks are withheld', async () => {
    const number = newCustomer();
    await shop.whatsapp.setFaults({ number: SHOP, withholdAcks: true });
    const lost = await answer(jidOf(number));
    await until(() => shop.whatsapp.outgoing(SHOP).some(({ id }) => id === lost));
    await shop.whatsapp.setFaults({ number: SHOP });
    await shop.onPhone(number, await answer(jidOf(number), 'Depois'));
    expect(shop.whatsapp.received(number)).toMatchObject([{ text: 'Depois' }]);
  });

  it('holds a garbled message until it is healed', async () => {
    const from = newCustomer();
    const { id } = await write(from, { garbled: true });
    const copies = () => shop.client.messages.filter(({ key }) => key.id === id);
    await until(() => copies().length && shop.whatsapp.backlog(SHOP) === 0);
    expect(copies()).toMatchObject([{ messageStubType: 2 }]);
    await shop.post('/heal', { number: from });
    expect((await shop.arrival({ id })).message.conversation).toBe('Oi');
  });

  it('answers a retry receipt when the device has lost its session', async () => {
    const from = newCustomer();
    const { key } = await shop.arrival(await write(from));
    const address = shop.client.socket.signalRepository.jidToSignalProtocolAddress(key.remoteJid);
    await shop.client.auth.keys.set({ session: { [address]: null } });
    const { askedByDevice } = shop.whatsapp.retries;
    await shop.arrival(await write(from));
    expect(shop.whatsapp.retries.askedByDevice).toBe(askedByDevice + 1);
  });
});

it.each([
  ['/send', { from: '12', to: SHOP, text: 'Oi' }, 400, 'from: Expected 8 to 15 digits'],
  ['/send', { from: '5511988880000', to: SHOP, text: 'Oi' }, 400, 'not on WhatsApp'],
  ['/send', { from: '5511988881234', to: SHOP }, 400, 'text: Required'],
  ['/send', { from: '5511988881234', to: SHOP, message: { imageMessage: 1 } }, 400, 'object expected'],
  ['/send', { from: '5511988881234', to: '5511988884321', text: 'Oi' }, 404, 'not paired'],
  ['/read', { from: '5511988881234', to: SHOP, id: 'A' }, 404, 'no message A'],
  ['/pair', { qr: 'hello', number: SHOP }, 400, 'not a WhatsApp QR code'],
  ['/pair', { qr: 'a,b,c,d', number: SHOP }, 404, 'No connection is showing'],
  ['/faults', { number: SHOP, ofline: true }, 400, 'ofline'],
  ['/logout', 'text', 400, 'JSON'],
  ['/nothing', {}, 404, 'no call'],
])('refuses %s %j', async (path, body, status, cause) => {
  expect(await shop.post(path, body)).toEqual({ status, body: { error: expect.stringContaining(cause) } });
});
