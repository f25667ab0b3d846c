import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { HOUR } from '@balcao/core';
import request from 'supertest';
import { describe, expect, it } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenShop, PASSWORD, until } from '../support/given.ts';
import { asMedia, picture } from '../support/media.ts';
import { mediaToolsOf } from '../support/mediaTools.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({ settings: { MAX_UPLOAD_BYTES: '1000000' } });
const { whatsapp } = product;
const shop = await givenShop(product);
const { admin, agent, line } = shop;
const png = picture();

const { lastIn, downloaded, bytesAt, onPhone, send } = mediaToolsOf(product, shop);

describe('coming in', () => {
  it.each([
    ['video', 'video', 'video/mp4', {}],
    ['sticker', 'sticker', 'image/webp', {}],
    ['image', 'image', 'image/jpeg', { wrapper: 'viewOnce' }],
  ])('stores a %s', async (kind, mediaType, type, more) => {
    const bytes = randomBytes(5000);
    const message = await downloaded(
      await shop.customer().write(undefined, { ...asMedia(kind, bytes, type), ...more }),
    );
    expect([message.mediaType, Boolean(message.details.isViewOnce)]).toEqual([mediaType, 'wrapper' in more]);
    expect(await bytesAt(message.mediaUrl)).toEqual(bytes);
  });

  it("stores a picture that the owner sent from the company's phone, and follows its edit there", async () => {
    const { customer, ticket } = await shop.attending();
    const typeThere = (content) => whatsapp.type({ from: line.number, to: customer.number, ...content });
    const { id } = await typeThere({ text: 'A preta', ...asMedia('image', png, 'image/png') });
    expect(await bytesAt((await downloaded(ticket)).mediaUrl)).toEqual(png);

    const editedMessage = { imageMessage: { caption: 'A azul' } };
    await typeThere({ message: { protocolMessage: { type: 'MESSAGE_EDIT', key: { id }, editedMessage } } });
    await expect.poll(() => lastIn(ticket)).toMatchObject({ fromMe: true, body: 'A azul', isEdited: true });
  });

  it.each([403, 410, 'firstHost'])(
    'gets from the phone or another host a file that fails with %s',
    async (media) => {
      const customer = shop.customer();
      await whatsapp.setFaults({ number: customer.number, media });
      const message = await downloaded(await customer.write(undefined, asMedia('image', png, 'image/png')));
      expect(await bytesAt(message.mediaUrl)).toEqual(png);
    },
  );

  it('keeps the message when its download keeps being cut, and fetches it on request', async () => {
    const customer = shop.customer();
    await whatsapp.setFaults({ number: customer.number, media: 'cut' });
    const ticket = await customer.write(
      'Segue',
      asMedia('document', randomBytes(90_000), 'application/pdf', { fileName: 'a.pdf' }),
    );
    await expect
      .poll(() => lastIn(ticket))
      .toMatchObject({ body: 'Segue', mediaUrl: null, failure: 'ERR_WAPP_DOWNLOAD_MEDIA' });

    await whatsapp.setFaults({ number: customer.number });
    await agent.post(`/messages/${(await lastIn(ticket)).id}/retry`);
    expect(await downloaded(ticket)).toMatchObject({ failure: null, details: { media: { size: 90_000 } } });
  });
});

describe('going out', () => {
  it('sends a picture untouched when asked to, and forwards a sticker as a sticker', async () => {
    const { customer, ticket } = await shop.attending();
    await send(ticket, [{ name: 'planta.png', bytes: png }], { asDocument: 'true' });
    expect(await onPhone(customer)).toMatchObject({ kind: 'document', media: { fileName: 'planta.png' } });

    const sticker = await downloaded(
      await shop.customer().write(undefined, asMedia('sticker', png, 'image/webp')),
    );
    await agent.post(`/messages/${sticker.id}/forward`, { contactId: ticket.contactId });
    expect(await onPhone(customer, 1)).toMatchObject({ kind: 'sticker', forwarded: true });
  });

  it('fails an audio that is none, and goes on with the conversation', async () => {
    const { customer, ticket } = await shop.attending();
    await send(ticket, [
      { name: 'lista.mp3', bytes: Buffer.from("ffconcat version 1.0\nfile 'input'\n"), type: 'audio/mpeg' },
    ]);
    await agent.post(`/messages/${ticket.id}`, { body: 'Depois' });

    await expect.poll(customer.inbox).toEqual(['Depois']);
    expect((await shop.messagesIn(ticket))[1]).toMatchObject({ ack: -1, failure: 'ERR_UNREADABLE_AUDIO' });
  });

  it('names what is wrong with an upload, and sends none of it', async () => {
    const { ticket } = await shop.attending();
    const file = (size) => ({ name: 'a.bin', bytes: Buffer.alloc(size) });
    const errorOf = async (call) => (await call).body.error;
    const cutShort = agent.attempt('POST', `/messages/${ticket.id}`).type('multipart/form-data; boundary=x');

    expect(await errorOf(send(ticket, [file(10), file(1_000_001)]))).toBe('ERR_FILE_TOO_LARGE');
    expect(await errorOf(send(ticket, [file(0)]))).toBe('ERR_FILE_EMPTY');
    expect(
      await errorOf(
        send(
          ticket,
          Array.from({ length: 11 }, () => file(1)),
        ),
      ),
    ).toBe('ERR_TOO_MANY_FILES');
    expect(
      await errorOf(
        cutShort.send('--x\r\nContent-Disposition: form-data; name="medias"; filename="a"\r\n\r\nabc'),
      ),
    ).toBe('ERR_MALFORMED_REQUEST');
    expect(await shop.messagesIn(ticket)).toHaveLength(1);
    expect((await send(ticket, [file(1_000_000)])).status).toBe(200);
  });
});

it('refuses a file as it passes the limit, without waiting for its end', async () => {
  const { ticket } = await shop.attending();
  const headers = {
    Authorization: `Bearer ${agent.token}`,
    'Content-Type': 'multipart/form-data; boundary=x',
  };
  const call = httpRequest(`${product.url}/api/messages/${ticket.id}`, { method: 'POST', headers });
  call.write('--x\r\nContent-Disposition: form-data; name="medias"; filename="a"\r\n\r\n');
  call.write(Buffer.alloc(1_100_000));
  const [response] = await once(call, 'response');
  call.destroy();
  expect(response.statusCode).toBe(413);
});

describe('a stored file', () => {
  it('opens by token or cookie to those who see its ticket, and to nobody else', async () => {
    const { ticket } = await shop.attending();
    const { mediaUrl } = (await send(ticket, [{ name: 'a.png', bytes: png }])).body;
    const colleague = await shop.user({ queueIds: [shop.sales.id] });
    const browser = request.agent(product.url).set('User-Agent', 'Mobile');
    await browser.post('/api/auth/login').send({ email: agent.email, password: PASSWORD });

    expect((await callerOf(product.url).download(mediaUrl)).status).toBe(401);
    expect((await colleague.download(mediaUrl)).status).toBe(403);
    const part = await browser.get(mediaUrl).set('Range', 'bytes=1-3').responseType('blob');
    expect([part.status, part.headers['content-type'], part.body.toString()]).toEqual([
      206,
      'image/png',
      'PNG',
    ]);
  });

  it.each(['text/html', 'image/svg+xml', 'text/javascript'])(
    'is never served as the %s that its sender called it',
    async (type) => {
      const page = asMedia('document', Buffer.from('<svg onload="alert(1)"/>'), type, {
        fileName: '../../x".html',
      });
      const { headers } = await admin.download(
        (await downloaded(await shop.customer().write(undefined, page))).mediaUrl,
      );
      expect(headers).toMatchObject({
        'content-type': 'application/octet-stream',
        'content-disposition': `attachment; filename="x_.html"; filename*=UTF-8''x%22.html`,
        'x-content-type-options': 'nosniff',
      });
    },
  );

  it("shows a contact's picture from WhatsApp to the whole company", async () => {
    const customer = shop.customer();
    await whatsapp.setPicture({ number: customer.number, base64: png.toString('base64') });
    await customer.write('Oi');
    const url = await until(async () => (await customer.tickets())[0].contact.profilePicUrl);
    expect((await (await shop.user()).download(url)).body).toEqual(png);
  });

  it('is removed from the disk some time after the last message that holds it', async () => {
    const { customer, ticket } = await shop.attending();
    const [kept, dropped] = await Promise.all(
      [1, 2].map(async () => (await send(ticket, [{ name: 'a.png', bytes: png }])).body),
    );
    const { contactId } = (await shop.attending()).ticket;
    await agent.post(`/messages/${kept.id}/forward`, { contactId });
    await onPhone(customer, 1);
    await until(() => whatsapp.backlog(line.number) === 0);
    await admin.delete(`/tickets/${ticket.id}`);
    product.clock.advance(2 * HOUR);

    const isOnDisk = async ({ mediaUrl }) =>
      (await readdir(join(product.environment.DATA_DIR, 'files'), { recursive: true })).some((path) =>
        path.endsWith(mediaUrl.split('/').at(-1)),
      );
    await expect.poll(() => isOnDisk(dropped)).toBe(false);
    expect(await isOnDisk(kept)).toBe(true);
  });
});
