import { config, query, sql } from '@balcao/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connected } from '../conformance/driver.ts';
import { describeChannel } from '../conformance/everyChannel.ts';
import { asks, givenFlow, inLine, says } from '../support/flows.ts';
import { givenCompany, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenAccount, instagram, messenger } from './driver.ts';
import { givenSocialShop } from './shop.ts';

const product = await startProduct();
const { meta } = product.fakes;
const shop = await givenSocialShop(product, instagram);
const DAY = 86_400_000;

const said = (from, mid, text) => ({ sender: { id: from }, timestamp: Date.now(), message: { mid, text } });

describeChannel(product, instagram);
describeChannel(product, messenger);

describe('setting up', async () => {
  const { admin } = await givenCompany(product);
  let serial = 0;
  const draft = (channel, settings) => ({ name: `Conta ${++serial}`, channel, [channel]: settings });
  const settled = ({ id }) =>
    until(async () => {
      const line = await admin.get(`/whatsapp/${id}`);
      return line.status !== 'OPENING' && line;
    });

  it('finds the account from the token, subscribes, shows the last webhook and never the secrets', async () => {
    const account = await givenAccount(product, admin, 'instagram');
    const line = await connected(admin, draft('instagram', account));
    expect(line).toMatchObject({
      accountName: '@loja',
      instagram: {
        accountId: account.accountId,
        lastWebhookAt: null,
        subscribedFields: expect.arrayContaining(['messages', 'comments']),
      },
    });

    meta.send({ channel: 'instagram', from: '1', to: account.accountId, text: 'Oi' });
    await expect.poll(async () => (await settled(line)).instagram.lastWebhookAt).not.toBeNull();
    const kept = JSON.stringify([
      line,
      await query(sql`SELECT settings FROM connections`),
      await admin.get('/audit'),
    ]);
    for (const secret of [account.accessToken, account.appSecret]) expect(kept).not.toContain(secret);
  });

  it.each([
    ['instagram', { appSecret: '' }, {}, 'incomplete'],
    ['instagram', { accessToken: 'IGAAwrong' }, {}, 'badToken'],
    ['instagram', {}, { lacks: ['messages'] }, 'noPermission'],
    ['instagram', {}, { accountError: [2] }, 'unreachable'],
    ['messenger', { appSecret: 'wrong' }, {}, 'badAppSecret'],
    ['messenger', {}, { accountError: [368] }, 'restricted'],
  ])('says what is wrong on %s with %j and %j', async (channel, wrong, faults, downReason) => {
    const account = meta.account({ channel });
    meta.faults({ accountId: account.accountId, ...faults });

    expect(
      await settled(await admin.post('/whatsapp', draft(channel, { ...account, ...wrong }))),
    ).toMatchObject({ downReason });
  });

  it('takes messages from an app that may not read comments', async () => {
    const account = meta.account({ channel: 'messenger' });
    meta.faults({ accountId: account.accountId, lacks: ['comments'] });
    const { subscribedFields } = (await connected(admin, draft('messenger', account))).messenger;

    expect(subscribedFields).toContain('message_echoes');
    expect(subscribedFields).not.toContain('feed');
  });

  it('gives an account to one connection, and unsubscribes when that is removed', async () => {
    const account = meta.account({ channel: 'messenger' });
    const line = await connected(admin, draft('messenger', account));
    expect(await settled(await admin.post('/whatsapp', draft('messenger', account)))).toMatchObject({
      downReason: 'replaced',
    });

    await admin.delete(`/whatsapp/${line.id}`);
    await expect.poll(() => meta.state.accounts.get(account.accountId).subscribedFields).toEqual([]);
  });

  it("holds replies while the token is refused, takes no other account's, and sends them with a new one", async () => {
    const own = await givenSocialShop(product, messenger);
    const { customer, ticket } = await own.attending();
    const paste = ({ accessToken, appSecret }) =>
      own.admin.put(`/whatsapp/${own.line.id}`, { messenger: { accessToken, appSecret } });
    own.setFaults({ sendError: [190] });
    await own.reply(ticket, 'Oi');
    await expect.poll(own.read).toMatchObject({ status: 'DISCONNECTED', downReason: 'badToken' });
    await customer.write('Alô');
    own.setFaults();

    await paste(meta.account({ channel: 'messenger' }));
    await expect.poll(own.read).toMatchObject({ downReason: 'otherAccount' });
    await paste(own.account);
    await expect.poll(customer.inbox).toEqual(['Oi']);
  });
});

describe('webhooks', () => {
  it('answers the handshake only with the verify token', async () => {
    const asked = `/meta/webhook?hub.mode=subscribe&hub.challenge=1&hub.verify_token=${shop.companyId}.x`;
    expect(await shop.admin.outcome('GET', asked)).toBe('403 ERR_CLOUD_VERIFY_TOKEN');
  });

  it("refuses one that is forged, oversize or another company's, says so, and goes on", async () => {
    const other = await givenSocialShop(product, instagram);
    const forged = { messaging: [said('1', 'm_forged', 'Falso')] };
    const huge = { messaging: [said('1', 'm_huge', 'x'.repeat(config().MAX_CLOUD_WEBHOOK_BYTES))] };

    expect(await shop.post(forged, 'wrong')).toBe(401);
    expect(await shop.post(forged, other.account.appSecret)).toBe(401);
    expect((await shop.read()).instagram.refusedWebhookAt).not.toBeNull();
    expect(await other.post([{}, { id: shop.account.accountId, ...forged }])).toBe(200);
    expect(await shop.post(huge).catch(() => 413)).toBe(413);
    expect(await shop.post({ changes: Array(100_000).fill(0) })).toBe(400);
    expect(await shop.admin.outcome('POST', '/meta/webhook', forged)).toBe('401 ERR_CLOUD_SIGNATURE');

    await shop.customer().write('Oi');
    expect(await query(sql`SELECT FROM messages WHERE channel_id IN ('m_forged', 'm_huge')`)).toEqual([]);
    expect((await shop.read()).instagram.refusedWebhookAt).toBeNull();
  });

  it('loses no message to what is malformed beside it, and shows what it cannot read', async () => {
    const odd = { sender: { id: '2' }, message: { mid: 'm_odd', is_unsupported: true, attachments: 7 } };
    const messaging = [null, 3, { sender: [] }, odd, said('2', 'm_good', 'a\0b')];

    expect(await shop.post([null, { messaging: 'x' }, { messaging }])).toBe(200);
    expect(await shop.messagesIn(await shop.ticketWith('m_good'))).toMatchObject([
      { mediaType: 'unsupported' },
      { body: 'a\uFFFDb' },
    ]);
  });

  it('fetches no file from a private address', async () => {
    const attachments = [{ type: 'image', payload: { url: `${product.url}/api/health` } }];
    await shop.post({ messaging: [{ sender: { id: '3' }, message: { mid: 'm_private', attachments } }] });
    const ticket = await shop.ticketWith('m_private');

    await expect
      .poll(() => shop.lastIn(ticket))
      .toMatchObject({ mediaUrl: null, failure: 'ERR_WAPP_DOWNLOAD_MEDIA' });
  });

  it('shows what comes while another app holds the conversation, and keeps its bot out', async () => {
    await givenFlow(shop.admin, inLine([says('Do robô')], [{ kind: 'keyword', words: ['reserva'] }]));
    await shop.post({ standby: [said('4', 'm_standby', 'reserva')] });
    const { id } = await shop.ticketWith('m_standby');

    await expect
      .poll(() => shop.admin.get(`/tickets/${id}`))
      .toMatchObject({ status: 'pending', chatbot: false });
    expect(await shop.messagesIn({ id })).toMatchObject([{ details: { isStandby: true } }]);
  });
});

describe.each([instagram, messenger])('comments on $name', async (driver) => {
  const channel = driver.name.toLowerCase();
  const own = await givenSocialShop(product, driver, {
    greetingMessage: 'Bem-vindo',
    [channel]: { commentKeywords: ['preço', '🔥'] },
  });
  const comment = (customer, text, more = {}) => meta.comment({ ...customer.chat, text, ...more }).id;
  const stored = (id) => own.ticketWith(`event.${id}`);
  const INVITATION = 'Olá! Vimos o seu comentário. Responda a esta mensagem e continuamos por aqui.';

  it("answers a flow's keyword once in private, and runs the flow when the customer answers", async () => {
    await givenFlow(
      own.admin,
      inLine(
        [says('Que bom!'), asks('Seu e-mail?', 'email', 'email')],
        [{ kind: 'keyword', words: ['eu quero'] }],
      ),
    );
    const customer = own.customer();
    const id = comment(customer, 'EU QUERO!!');
    comment(customer, 'EU QUERO!!', { id });
    const waiting = await stored(comment(customer, 'Eu quero mesmo'));
    await expect.poll(customer.received).toMatchObject([{ text: INVITATION, commentId: id }]);
    expect(waiting.status).toBe('closed');

    const ticket = await customer.write('Sim');
    await expect.poll(customer.inbox).toEqual([INVITATION, 'Que bom!', 'Seu e-mail?']);
    expect(ticket).toMatchObject({ status: 'pending', contactId: waiting.contactId });
    expect((await own.messagesIn(ticket)).find(({ body }) => body === 'Sim').details).toEqual({
      afterComment: 'Eu quero mesmo',
    });
    expect(await query(sql`SELECT FROM messages WHERE connection_id = ${own.line.id} AND ack < 0`)).toEqual(
      [],
    );
  });

  it("answers the connection's keywords in its own words, and stores no other comment", async () => {
    const settings = { commentReply: 'Posso mandar o preço?', commentsStartFlows: false };
    await own.admin.put(`/whatsapp/${own.line.id}`, { [channel]: settings });
    const [passer, asker, fan] = [own.customer(), own.customer(), own.customer()];
    const ignored = ['Que apreço', 'Olha @preco', 'eu quero'].map((text) => comment(passer, text));
    ignored.push(comment({ chat: { ...passer.chat, from: own.account.accountId } }, 'O preço vai no direct'));
    comment(asker, 'Qual o PRECO?');
    comment(fan, 'Top🔥🔥');

    for (const { inbox } of [asker, fan]) await expect.poll(inbox).toEqual([settings.commentReply]);
    expect(await query(sql`SELECT FROM messages WHERE details ->> 'commentId' = ANY(${ignored})`)).toEqual(
      [],
    );
  });

  it('only shows the comment of somebody whom an agent is attending', async () => {
    const { customer, ticket } = await own.attending();
    expect(await stored(comment(customer, 'preço'))).toMatchObject({ id: ticket.id });

    expect(await own.lastIn(ticket)).toMatchObject({ body: 'preço', fromMe: false });
  });

  it('says why a private reply was refused', async () => {
    const ticket = await stored(comment(own.customer(), 'preço', { id: 'deleted' }));

    await expect.poll(() => own.lastIn(ticket)).toMatchObject({ failure: 'ERR_META_PRIVATE_REPLY' });
  });
});

it("renews Instagram's token, and alerts the admins while it cannot", async () => {
  onTestFinished(product.clock.reset);
  const tokens = () => meta.state.accounts.get(shop.account.accountId).tokens;
  const alerts = async () =>
    (await shop.admin.get('/alerts')).filter(({ kind }) => kind === 'tokenNotRenewed');
  async function advance(milliseconds) {
    product.clock.advance(milliseconds);
    shop.admin.useToken((await signIn(product, shop.admin.email)).token);
  }

  shop.setFaults({ lacks: ['renewal'] });
  await advance(2 * DAY);
  await expect.poll(shop.read).toMatchObject({ status: 'CONNECTED', instagram: { hasRenewalFailed: true } });
  await advance(60_000);
  await expect.poll(alerts).toMatchObject([{ subjectId: shop.line.id }]);

  shop.setFaults();
  await advance(DAY);
  await expect.poll(shop.read).toMatchObject({ instagram: { tokenExpiresAt: expect.any(String) } });
  await advance(60_000);
  await expect.poll(alerts).toEqual([]);

  // Only the new one works from here on.
  meta.state.accounts.set(shop.account.accountId, {
    ...meta.state.accounts.get(shop.account.accountId),
    tokens: tokens().slice(1),
  });
  await shop.admin.post(`/whatsappsession/${shop.line.id}`);
  await expect.poll(shop.read).toMatchObject({ status: 'CONNECTED' });
  expect(tokens()).toHaveLength(1);
});
