import { afterEach, expect, it } from 'vitest';
import { describeChannel } from '../conformance/everyChannel.ts';
import { givenCompany, until } from '../support/given.ts';
import { picture, tone } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { telegram } from './driver.ts';

const product = await startProduct();
describeChannel(product, telegram);

const fake = product.fakes.telegram;
const { admin } = await givenCompany(product);
const { line, bot, customer } = await telegram.connect(product, admin, { name: 'Bot' });
afterEach(product.clock.reset);

const messagesIn = async ({ id }) => (await admin.get(`/messages/${id}`)).messages;
const lastIn = async (ticket) => (await messagesIn(ticket)).at(-1);
const stateOf = ({ id }) =>
  admin.get(`/whatsapp/${id}`).then(({ status, downReason }) => [status, downReason]);
const add = (token) =>
  admin.post('/whatsapp', { name: token.slice(0, 10), channel: 'telegram', telegram: { token } });

let serial = 0;
async function attending() {
  const name = `Pessoa ${++serial}`;
  const person = customer(name);
  const id = await person.send('Oi');
  const found = await until(async () =>
    (await admin.get('/tickets?status=pending')).tickets.find(({ contact }) => contact.name === name),
  );
  const ticket = await admin.put(`/tickets/${found.id}`, { status: 'open' });
  return {
    person,
    id,
    ticket,
    reply: (body, more = {}) => admin.post(`/messages/${ticket.id}`, { body, ...more }),
  };
}

it("shows the bot's and the customer's user names, and never the token", async () => {
  const { person, ticket } = await attending();
  expect(line).toMatchObject({
    accountName: `@${bot.username}`,
    isDefault: false,
    telegram: { hasToken: true },
  });
  expect(JSON.stringify([line, await admin.get('/audit')])).not.toContain(bot.token);
  expect((await admin.get(`/contacts/${ticket.contactId}`)).identities).toMatchObject([
    { kind: 'telegram', label: `@cliente${person.pair.from}`, isVerified: true },
  ]);
});

it('refuses a token that is cut or in use, and says when Telegram refuses one', async () => {
  const outcome = (token) =>
    admin.outcome('POST', '/whatsapp', { name: 'Outro', channel: 'telegram', telegram: { token } });
  expect(await outcome('../getMe')).toBe('400 ERR_TELEGRAM_TOKEN');
  expect(await outcome(bot.token)).toBe('400 ERR_CHANNEL_ACCOUNT_TAKEN');
  await attending();
  expect(await admin.outcome('PUT', `/whatsapp/${line.id}`, { telegram: { token: '7:outro' } })).toBe(
    '409 ERR_TELEGRAM_OTHER_BOT',
  );
  const revoked = await add('123:revogado');
  await expect.poll(() => stateOf(revoked)).toEqual(['DISCONNECTED', 'badToken']);
});

it("leaves another system's webhook alone until an admin brings the bot over", async () => {
  const theirs = Object.assign(fake.addBot(), { webhook: 'https://other.example.test/hook' });
  const connection = await add(theirs.token);
  await expect.poll(() => stateOf(connection)).toEqual(['DISCONNECTED', 'refused']);
  expect(theirs.webhook).not.toBe('');
  await admin.put(`/whatsapp/${connection.id}`, { telegram: { takesOver: true } });
  await expect.poll(() => stateOf(connection)).toEqual(['CONNECTED', null]);
});

it('gives way to another program that polls the same bot', async () => {
  const shared = fake.addBot();
  const connection = await add(shared.token);
  await expect.poll(() => stateOf(connection)).toEqual(['CONNECTED', null]);
  await expect
    .poll(() =>
      fetch(`${product.environment.TELEGRAM_URL}/bot${shared.token}/getUpdates`).then(() =>
        stateOf(connection),
      ),
    )
    .toEqual(['DISCONNECTED', 'replaced']);
});

it('never shows an empty bubble, and keeps captions, names and hidden links', async () => {
  const { person, ticket } = await attending();
  const note = { file_id: 'nota', duration: 3 };
  bot.files.set('nota', Buffer.from('vídeo'));
  await person.send(undefined, {
    fields: { location: { latitude: -23.5, longitude: -46.6 }, venue: { title: 'Loja', address: 'Rua A' } },
  });
  await person.send(undefined, { fields: { video_note: note } });
  await person.send(undefined, { fields: { sticker: { file_id: 's', is_animated: true, emoji: '😍' } } });
  await person.send(undefined, {
    fields: { contact: { first_name: 'Ivo', phone_number: '+5511922220108' } },
  });
  await person.send(undefined, { fields: { story: { id: 1 } } });
  await person.send('Veja aqui', {
    fields: { entities: [{ type: 'text_link', offset: 5, length: 4, url: 'https://example.test/a' }] },
  });
  await person.send('A azul', { file: { kind: 'image', bytes: picture(), type: 'image/png' } });
  await person.send('O laudo', {
    file: { name: 'Laudo nº 1.zip', bytes: Buffer.alloc(20 * 2 ** 20 + 1), type: 'application/zip' },
  });
  await expect
    .poll(async () => (await messagesIn(ticket)).slice(1))
    .toMatchObject([
      { mediaType: 'locationMessage', details: { location: { name: 'Loja', latitude: -23.5 } } },
      { mediaType: 'video', mediaUrl: expect.any(String) },
      { mediaType: 'chat', body: '😍' },
      { details: { cards: [{ name: 'Ivo', numbers: ['5511922220108'] }] } },
      { mediaType: 'unsupported', details: { unsupportedKind: 'story' } },
      { body: 'Veja aqui (https://example.test/a)' },
      { mediaType: 'image', body: 'A azul', mediaUrl: expect.any(String) },
      {
        body: 'O laudo',
        details: { media: { name: 'Laudo nº 1.zip' } },
        failure: 'ERR_WAPP_MEDIA_TOO_LARGE',
      },
    ]);
});

it('applies edits and reactions in place, both ways, and links quotes', async () => {
  const { person, id, ticket, reply } = await attending();
  fake.customers.edit({ ...person.pair, id, text: 'Oi, de novo' });
  const sent = await reply('*R$ 15.900*', { quotedMsg: await lastIn(ticket) });
  await expect
    .poll(() => person.chat.sent)
    .toMatchObject([
      {
        text: 'R$ 15.900',
        fields: { entities: [{ type: 'bold' }], reply_parameters: { message_id: Number(id) } },
      },
    ]);
  await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: 1 });
  fake.customers.react({ ...person.pair, id: person.chat.sent[0].id, emoji: '👍' });
  await expect
    .poll(() => messagesIn(ticket))
    .toMatchObject([{ body: 'Oi, de novo', isEdited: true }, { reactions: [{ emoji: '👍' }] }]);

  expect(await admin.outcome('PUT', `/messages/${sent.id}/reaction`, { emoji: '👍' })).toBe(
    '409 ERR_CHANNEL_LACKS_REACTIONS',
  );
  await admin.put(`/messages/${sent.id}`, { body: 'R$ 14.900' });
  await admin.delete(`/messages/${sent.id}`);
  await expect.poll(() => person.chat.sent).toMatchObject([{ text: 'R$ 14.900', deleted: true }]);
});

it('uploads each kind of file as what it is', async () => {
  const { person, ticket } = await attending();
  const files = [
    { name: 'moto.png', bytes: picture(), type: 'image/png' },
    { name: 'áudio', bytes: tone(1, '-f mp3'), type: 'audio/mpeg' },
    { name: 'Tabela; nº 2.xyz', bytes: Buffer.from('dados'), type: 'application/x-own' },
  ];
  await admin.upload(`/messages/${ticket.id}`, 'medias', files);
  await expect
    .poll(() => person.chat.sent.map(({ method, media }) => [method, media.fileName]))
    .toEqual([
      ['sendPhoto', 'moto.png'],
      ['sendVoice', 'audio.ogg'],
      ['sendDocument', 'Tabela_ nº 2.xyz'],
    ]);
});

it('waits out a flood limit, and says when the customer has blocked the bot', async () => {
  const { person, ticket, reply } = await attending();
  bot.faults.floods = 1;
  for (const body of ['a', 'b']) await reply(body);
  await expect.poll(person.inbox).toEqual(['a', 'b']);
  person.chat.isBlocked = true;
  await reply('c');
  await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: -1, failure: 'ERR_CUSTOMER_UNAVAILABLE' });
});

it('does not send again what may have arrived, and says so', async () => {
  const { person, ticket, reply } = await attending();
  bot.faults.withholdAcks = true;
  await reply('Uma vez');
  await expect.poll(person.inbox).toEqual(['Uma vez']);
  bot.faults.withholdAcks = false;
  product.clock.advance(61_000);
  await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: -1, failure: 'ERR_SENDING_UNCERTAIN' });
  expect(person.inbox()).toEqual(['Uma vez']);
});

it('holds replies while Telegram is out of reach, and loses nothing when updates are numbered afresh', async () => {
  const { person, ticket, reply } = await attending();
  bot.faults.offline = true;
  bot.events.emit('update');
  await expect.poll(() => stateOf(line)).toEqual(['TIMEOUT', 'unreachable']);
  await reply('Já volto');
  bot.lastUpdateId = 1;
  await person.send('Uma semana depois');
  bot.faults.offline = false;
  await expect.poll(person.inbox).toEqual(['Já volto']);
  await expect
    .poll(async () => (await messagesIn(ticket)).map(({ body }) => body))
    .toContain('Uma semana depois');
});
