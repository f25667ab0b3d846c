import { randomBytes } from 'node:crypto';
import { config, query, sql } from '@balcao/core';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { exportedFiles } from '../support/contactData.ts';
import { asks, givenFlow, inLine } from '../support/flows.ts';
import { givenCompany, givenShop, newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { startReceiver } from '../support/receiver.ts';
import { on, sends } from '../support/rules.ts';
import { startDovecot } from './dovecot.ts';
import { connectMailbox, givenMailAccount, mailCustomer, newAddress } from './driver.ts';
import { fileOf, givenMailShop, headerOf, QUICK } from './given.ts';

const [product, dovecot] = await Promise.all([startProduct({ settings: QUICK }), startDovecot()]);
afterAll(dovecot.close);
const { email: provider } = product.fakes;
const shop = await givenMailShop(product, dovecot);
const { admin, agent } = shop;

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);
const pdf = (name: string) => ({
  name,
  type: 'application/pdf',
  bytes: Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(500)]),
});
const answering = ({ messageId }, more = {}) => ({
  subject: 'Re: algo',
  headers: { 'In-Reply-To': messageId, ...more },
});
const lastIn = async (ticket, within = shop) => (await within.messagesIn(ticket)).at(-1);

describe('threads', () => {
  it('gives each its own ticket, by its headers and never by its subject', async () => {
    const ana = shop.customer();
    const first = await ana.writes('Qual o preço?', { subject: 'Cotação única' });
    const second = await ana.writes('Outra coisa', { subject: 'Cotação única' });
    expect(second).toMatchObject({
      contactId: first.contactId,
      subject: 'Cotação única',
      recipient: ana.address,
      status: 'pending',
    });
    expect(second.id).not.toBe(first.id);

    await shop.reply(first, '*Rui:*\nSão *dez* reais');
    const [mail] = ana.mails();
    expect(mail).toMatchObject({
      subject: 'Re: Cotação única',
      inReplyTo: (await shop.messagesIn(first))[0].channelId,
      from: { address: shop.account.address },
    });
    expect([mail.text.trim(), mail.html]).toEqual([
      'São dez reais\n\nRui',
      expect.stringContaining('<b>dez</b>'),
    ]);
    expect(headerOf(mail, 'auto-submitted')).toBeUndefined();

    expect(await ana.writes('Fechado', { ...answering(mail), subject: 'Mudei o assunto' })).toMatchObject({
      id: first.id,
    });
    const headers = {
      References: `${mail.messageId} <lost@elsewhere.test>`,
      'In-Reply-To': '<lost@elsewhere.test>',
    };
    expect(await ana.writes('Mesmo', { subject: '', headers })).toMatchObject({ id: first.id });
    expect((await admin.get('/tickets?showAll=true&searchParam=unica cotacao')).tickets).toHaveLength(2);
  });

  it('reopens, and keeps through a merge, each thread by itself', async () => {
    const [ana, alias] = [shop.customer(), shop.customer()];
    const [one, two] = [
      await ana.writes('um', { subject: 'Um' }),
      await ana.writes('dois', { subject: 'Dois' }),
    ];
    await shop.resolve(one);
    expect(await shop.accept(one)).toMatchObject({ status: 'open' });
    await shop.resolve(two);
    expect(await ana.writes('de novo')).toMatchObject({ subject: 'Dois', status: 'pending' });
    expect(await agent.outcome('PUT', `/tickets/${two.id}`, { status: 'open' })).toMatch(
      'ERR_OTHER_OPEN_TICKET',
    );

    const third = await alias.writes('três', { subject: 'Três' });
    await admin.post(`/contacts/${one.contactId}/merge`, { absorbedId: third.contactId });
    expect((await admin.get(`/tickets?showAll=true&contactId=${one.contactId}`)).tickets).toHaveLength(4);
    await shop.reply(third, 'Ao outro endereço');
    expect([ana.inbox(), alias.inbox()]).toEqual([[], ['Ao outro endereço']]);
  });

  it('lets an agent write first, with a subject and copies', async () => {
    const [ana, copy] = [shop.customer('Ana', { dmarc: 'none' }), newAddress()];
    const { id: contactId } = await admin.post('/contacts', {
      name: 'Ana',
      number: newNumber(),
      email: ana.address,
    });
    const start = (subject) =>
      agent.post('/tickets', {
        contactId,
        queueId: shop.sales.id,
        whatsappId: shop.line.id,
        subject,
        cc: [copy],
      });
    const ticket = await start('Proposta\r\nBcc: x@example.test');
    expect(await start('Outra')).toMatchObject({ subject: 'Outra' });
    await shop.reply(ticket, 'Segue');
    expect(ana.mails()).toMatchObject([
      { subject: 'Proposta Bcc: x@example.test', recipients: [ana.address, copy] },
    ]);
    expect(await ana.writes('Obrigada')).toMatchObject({ id: ticket.id, cc: [] });
  });

  it('forwards a message to a contact who has never written', async () => {
    const email = newAddress();
    const { id: contactId } = await admin.post('/contacts', { name: 'Fábrica', number: newNumber(), email });
    const { id } = await lastIn(await shop.customer().writes('Veio com defeito'));
    await agent.post(`/messages/${id}/forward`, { contactId });
    await expect
      .poll(() => provider.mailsTo(email))
      .toMatchObject([{ text: expect.stringMatching(/^Veio com defeito/) }]);
  });

  it('replies to all, takes in the answer of one in copy, and lets the agent change who gets it', async () => {
    const [ana, boss, stranger] = [shop.customer(), shop.customer('Chefe'), shop.customer('Estranho')];
    const ticket = await ana.writes('Pedido', {
      headers: { Cc: `Chefe <${boss.address}>, ${shop.account.address}` },
    });
    await shop.reply(ticket, 'Anotado');
    const [mail] = boss.mails();
    expect(mail.recipients).toEqual([ana.address, boss.address]);

    const joined = await boss.writes('Aprovado', answering(mail, { Cc: ana.address }));
    expect(joined).toMatchObject({
      id: ticket.id,
      recipient: ana.address,
      cc: [boss.address],
      contact: { name: 'Ana Lima' },
    });
    expect((await stranger.writes('Também quero', answering(mail))).contactId).not.toBe(ticket.contactId);

    const path = `/tickets/${ticket.id}/thread`;
    expect(await agent.outcome('PUT', path, { cc: ['a@b.test\r\nBcc: c@d.test'] })).toMatch('400');
    const { contact: writer } = await lastIn(ticket);
    await shop.reply(ticket, 'Obrigado');
    const { unreadMessages } = await admin.get(`/tickets/${ticket.id}`);
    expect(await ana.writes('De férias', { headers: { 'Auto-Submitted': 'auto-replied' } })).toMatchObject({
      id: ticket.id,
      unreadMessages,
      waitingSince: null,
    });
    await agent.put(path, { cc: [], subject: 'Só entre nós' });
    await shop.reply(ticket, 'Desconto');
    expect(ana.mails()[2]).toMatchObject({ subject: 'Re: Só entre nós', recipients: [ana.address] });

    await admin.delete(`/contacts/${writer.id}/data`);
    expect(JSON.stringify(await shop.messagesIn(ticket))).not.toMatch(new RegExp(`Aprovado|${boss.address}`));
  });

  it('moves a WhatsApp ticket to e-mail, where a mail finds no contact who only typed its address', async () => {
    const other = await givenShop(product);
    const account = givenMailAccount(product, dovecot);
    const mailbox = await connectMailbox(other.admin, account);
    await givenFlow(
      other.admin,
      inLine([asks('Seu e-mail?', 'email', 'email')], [{ kind: 'keyword', words: ['cadastro'] }]),
    );
    const [impostor, victim] = [other.customer(), mailCustomer(product, account.address, 'Vítima')];
    await impostor.write('cadastro');
    await expect.poll(impostor.inbox).toEqual(['Seu e-mail?']);
    const { contactId } = await impostor.write(victim.address);
    await expect
      .poll(() => other.admin.get(`/contacts/${contactId}`))
      .toMatchObject({ email: victim.address });
    const started = await other.admin.post('/tickets', { contactId, whatsappId: mailbox.id, status: 'open' });
    await other.admin.post(`/messages/${started.id}`, { body: 'Seu cadastro' });
    await expect.poll(victim.inbox).toEqual(['Seu cadastro']);
    await victim.send('Não fui eu');
    await expect
      .poll(() => other.admin.get(`/tickets/${started.id}`))
      .toMatchObject({ lastMessage: 'Não fui eu' });
    await victim.write({ text: 'Meu pedido', subject: 'Pedido' });
    const mailed = await until(async () =>
      (await other.admin.get('/tickets')).tickets.find(({ subject }) => subject === 'Pedido'),
    );
    expect(mailed.contactId).not.toBe(contactId);

    const { ticket } = await other.attending();
    const email = newAddress();
    expect(await other.agent.outcome('PUT', `/tickets/${ticket.id}/thread`, { subject: 'x' })).toBe(
      '409 ERR_TICKET_HAS_NO_THREAD',
    );
    await other.admin.put(`/contacts/${ticket.contactId}`, { email });
    expect(await other.admin.put(`/tickets/${ticket.id}`, { whatsappId: mailbox.id })).toMatchObject({
      recipient: email,
    });
    await other.agent.post(`/messages/${ticket.id}`, { body: 'Por aqui' });
    await expect
      .poll(() => provider.mailsTo(email))
      .toMatchObject([{ subject: expect.stringMatching(/^Empresa/) }]);
  });
});

describe('mail that is no reply', () => {
  const schedule = (fields) =>
    admin.post('/schedules', {
      body: 'Lembrete',
      sendAt: new Date().toISOString(),
      whatsappId: shop.line.id,
      ...fields,
    });
  const subjectsFor = (address: string) => provider.mailsTo(address).map(({ subject }) => subject);
  const OWN = expect.stringMatching(/^Empresa/);

  it('goes in the thread that it was planned in, and otherwise in one of its own', async () => {
    const [ana, boss] = [shop.customer(), shop.customer('Chefe')];
    const quote = await ana.writes('Quanto?', { subject: 'Orçamento', headers: { Cc: boss.address } });
    const { contactId } = quote;
    const { id, channelId } = await lastIn(quote);
    await boss.writes('E o prazo?', answering({ messageId: channelId }));
    await ana.writes('Quebrou', { subject: 'Reclamação' });

    await schedule({ contactId, ticketId: quote.id });
    await expect.poll(() => lastIn(quote)).toMatchObject({ body: 'Lembrete', ack: 1 });
    await schedule({ contactId });
    await expect.poll(ana.mails).toHaveLength(2);
    const forward = () => admin.post(`/messages/${id}/forward`, { contactId, clientId: 'only-once' });
    expect((await forward()).id).toBe((await forward()).id);
    await expect.poll(() => subjectsFor(ana.address)).toEqual(['Re: Orçamento', OWN, OWN]);
  });

  it('goes on with a sequence in the thread where it was started', async () => {
    await admin.post('/campaign-settings', {
      settings: { messageInterval: 0, sendFrom: '00:00' },
    });
    const ana = shop.customer();
    const quote = await ana.writes('Quanto?', { subject: 'Orçamento' });
    await ana.writes('Quebrou', { subject: 'Reclamação' });
    const steps = [{ afterSeconds: 60, text: 'E então?' }];
    const { id } = await admin.post('/sequences', { name: 'Insistir', isOn: true, steps });
    await admin.post(`/sequences/${id}/start`, { ticketId: quote.id });
    product.clock.advance(61_000);
    onTestFinished(product.clock.reset);
    await expect.poll(() => subjectsFor(ana.address)).toEqual(['Re: Orçamento']);
  });

  it('follows a corrected address, and leaves the mistyped one leading to nobody', async () => {
    const [wrong, right] = [shop.customer('Outra'), newAddress()];
    const { id: contactId } = await admin.post('/contacts', {
      name: 'Bia',
      number: newNumber(),
      email: wrong.address,
    });
    await schedule({ contactId });
    await expect.poll(wrong.inbox).toEqual(['Lembrete']);
    await admin.put(`/contacts/${contactId}`, { email: right });
    await schedule({ contactId });
    await expect.poll(() => subjectsFor(right)).toEqual([OWN]);
    expect((await wrong.writes('Oi', { subject: 'Meu assunto' })).contactId).not.toBe(contactId);
  });
});

describe('senders', () => {
  it('gives a recorded contact the mail that is proven theirs, and no other', async () => {
    const ana = shop.customer();
    const { id } = await admin.post('/contacts', {
      name: 'Dona Ana',
      number: newNumber(),
      email: ana.address,
    });
    const real = await ana.writes('Sou eu');
    expect(real.contactId).toBe(id);
    await shop.reply(real, 'Olá');

    const [ours] = ana.mails();
    const forged = await ana.writes('Mudei de conta', { ...answering(ours), dmarc: 'fail' });
    const ownResults = { 'Authentication-Results': 'mx.other.test; dmarc=pass header.from=example.test' };
    const unchecked = await ana.writes('Quem sabe', { subject: 'Oi', headers: ownResults });
    expect(new Set([id, forged.contactId, unchecked.contactId]).size).toBe(3);
    expect([await lastIn(forged), await lastIn(unchecked)].map(({ details }) => details.mail.sender)).toEqual(
      ['failed', 'unchecked'],
    );
    expect(await ana.writes('Resposta', answering(ours, { 'Authentication-Results': null }))).toMatchObject({
      id: real.id,
    });
  });

  it("answers a contact form's visitor, who inherits nothing by that", async () => {
    const [ana, site] = [shop.customer(), shop.customer('Site', { from: 'noreply@site.test' })];
    const own = await ana.writes('Eu mesma');
    const ticket = await site.writes('Pelo formulário', { headers: { 'Reply-To': `Ana <${ana.address}>` } });
    expect(ticket.contactId).not.toBe(own.contactId);
    await shop.reply(ticket, 'Recebido');
    expect([ana.inbox(), site.inbox()]).toEqual([['Recebido'], []]);
    expect(await ana.writes('Que bom')).toMatchObject({ id: ticket.id });
  });
});

describe('contents', () => {
  it('folds what is quoted, sanitises the original, and fetches remote pictures only when asked', async () => {
    const tracker = await startReceiver();
    tracker.answer = (response) => response.end(PIXEL);
    const photo = Buffer.concat([PIXEL, randomBytes(20_000)]);
    const html = `<p onclick="alert(1)" style="color:red;background:url(${tracker.url})">Segue</p><script>alert(2)</script>
      <a href="javascript:alert(3)">x</a><img src="/api/users"><form action="/"><input></form><img src="cid:logo"><img src="cid:foto"><img src="${tracker.url}">`;
    const files = [
      fileOf('logo.png', 'image/png', PIXEL, 'logo'),
      fileOf('../foto.png', 'image/png', photo, 'foto'),
    ];
    const quoted =
      'Enviado do meu iPhone\n\nEm 3 de jan. de 2027, Loja <loja@example.test>\nescreveu:\n> Mande a foto';
    const ticket = await shop.customer().writes(`Segue\n\n${quoted}`, { html, files });
    const owner = await dovecot.ownerOf(shop.account.address);
    await owner.mailboxOpen('INBOX');
    await owner.messageDelete('1:*');

    const [text, picture, ...others] = await shop.messagesIn(ticket);
    expect([text, picture, others]).toMatchObject([
      { body: 'Segue', details: { mail: { quoted, smallPictures: 1 } } },
      { mediaType: 'image', details: { media: { name: 'foto.png' } } },
      [],
    ]);
    expect((await agent.download(picture.mediaUrl)).body.equals(photo)).toBe(true);

    const original = (more = '') => agent.get(`/messages/${text.id}/original${more}`);
    const sourcesIn = (shown) => [...shown.html.matchAll(/src="(.*?)"/g)].map(([, source]) => source);
    const embedded = `data:image/png;base64,${PIXEL.toString('base64')}`;
    const shown = await original();
    expect(shown.html).not.toMatch(/alert|url\(|<form|<input/);
    expect([sourcesIn(shown), shown.blockedPictures]).toEqual([[embedded, picture.mediaUrl], 1]);
    // The tracker is on a private network.
    expect(await original('?remotePictures=true')).toEqual(shown);

    const { OUTBOUND_ALLOW_HOSTS } = config();
    config().OUTBOUND_ALLOW_HOSTS = new URL(tracker.url).host;
    onTestFinished(() => void Object.assign(config(), { OUTBOUND_ALLOW_HOSTS }));
    await original();
    expect(tracker.requests).toEqual([]);
    expect(sourcesIn(await original('?remotePictures=true'))).toEqual([embedded, picture.mediaUrl, embedded]);
    expect(await (await shop.user()).outcome('GET', `/messages/${text.id}/original`)).toBe(
      '403 ERR_NO_PERMISSION',
    );
    expect(await (await givenCompany(product)).admin.outcome('GET', `/messages/${text.id}/original`)).toMatch(
      '404',
    );
  });

  it('reads a mail that has only HTML, or only a file, and erases that file with its sender', async () => {
    const ana = shop.customer();
    const html =
      '<div>Pode ser <b>amanhã</b></div><div>Em 3 de jan., Loja escreveu:</div><blockquote>Quando?</blockquote>';
    expect(await ana.writes(undefined, { html })).toMatchObject({ lastMessage: 'Pode ser amanhã' });
    const ticket = await ana.writes('', { files: [fileOf('nota.pdf', 'application/pdf', pdf('').bytes)] });
    const { mediaUrl, mediaType } = await lastIn(ticket);
    expect([mediaType, (await shop.messagesIn(ticket)).length]).toEqual(['application', 2]);
    await admin.delete(`/contacts/${ticket.contactId}/data`);
    expect(await query(sql`SELECT FROM files WHERE path = ${mediaUrl.split('/').at(-1)}`)).toEqual([]);
  });
});

describe('sending', () => {
  const acksIn = async (ticket) =>
    (await shop.messagesIn(ticket)).filter(({ fromMe }) => fromMe).map(({ ack }) => ack);

  it('sends a text and its files as one mail, which a bounce fails and a retry sends again', async () => {
    const ana = shop.customer();
    const ticket = await shop.accept(await ana.writes('Os documentos?'));
    await agent.upload(`/messages/${ticket.id}`, 'medias', [pdf('a.pdf'), pdf('ação.pdf')], {
      body: 'Aqui',
    });
    await expect.poll(() => acksIn(ticket)).toEqual([1, 1]);
    const whole = {
      text: expect.stringMatching(/^Aqui/),
      attachments: [{ filename: 'a.pdf' }, { filename: 'ação.pdf' }],
    };
    expect(ana.mails()).toMatchObject([whole]);

    await provider.bounce({ from: ana.address, action: 'delayed' });
    await ana.writes('Ainda nada');
    expect(await acksIn(ticket)).toEqual([1, 1]);
    await provider.bounce({ from: ana.address });
    await expect.poll(() => acksIn(ticket)).toEqual([-1, -1]);
    expect((await shop.messagesIn(ticket))[1]).toMatchObject({
      failure: 'ERR_MAIL_BOUNCED',
      details: { refusal: '552 5.2.2 Mailbox full' },
    });
    expect(JSON.stringify(await shop.tickets())).not.toContain('Mail Delivery');

    await agent.post(`/messages/${(await shop.messagesIn(ticket))[2].id}/retry`);
    await expect.poll(() => acksIn(ticket)).toEqual([1, 1]);
    expect(ana.mails()).toMatchObject([whole, whole]);
  });

  it('does not fail a mail of which only a copy came back', async () => {
    const [ana, copy] = [shop.customer(), newAddress()];
    const ticket = await ana.writes('Oi', { headers: { Cc: copy } });
    await shop.reply(ticket, 'Olá');
    await provider.bounce({ from: copy });
    await expect.poll(() => lastIn(ticket)).toMatchObject({ body: `${copy} 552 5.2.2 Mailbox full` });
    expect(await acksIn(ticket)).toEqual([1]);

    await provider.bounce({ from: copy, forwardsTo: 'casa@example.test' });
    await expect
      .poll(() => lastIn(ticket))
      .toMatchObject({ body: 'casa@example.test 552 5.2.2 Mailbox full' });
    expect(await acksIn(ticket)).toEqual([1]);

    expect(JSON.parse((await exportedFiles(admin, ticket.contactId))['tickets.json'])).toMatchObject([
      { subject: 'Contato', cc: [copy] },
    ]);
    const { id } = await admin.post('/contacts', { name: 'Cópia', number: newNumber(), email: copy });
    await admin.delete(`/contacts/${id}/data`);
    expect(JSON.stringify(await shop.messagesIn(ticket))).not.toContain(copy);
  });

  it('tells of a copy that the server refuses, and repeats no copy when a bounced mail is sent again', async () => {
    const [ana, copy, refused] = [shop.customer(), newAddress(), newAddress('unknown')];
    const ticket = await ana.writes('Oi', { headers: { Cc: `${copy}, ${refused}` } });
    const { id } = await shop.reply(ticket, 'Olá');
    await expect.poll(() => lastIn(ticket)).toMatchObject({ body: `${refused} 550 5.1.1 No such user` });
    await provider.bounce({ from: ana.address });
    await expect.poll(() => acksIn(ticket)).toEqual([-1]);
    await agent.post(`/messages/${id}/retry`);
    await expect
      .poll(ana.mails)
      .toMatchObject([{ recipients: [ana.address, copy] }, { recipients: [ana.address] }]);
  });

  it('copies nobody whom the agent did not see', async () => {
    const [ana, seen, unseen] = [shop.customer(), newAddress(), newAddress()];
    const ticket = await shop.accept(await ana.writes('Oi', { headers: { Cc: `${seen}, ${unseen}` } }));
    await agent.post(`/messages/${ticket.id}`, { body: 'Desconto', cc: [seen, newAddress()] });
    await agent.upload(`/messages/${ticket.id}`, 'medias', [pdf('a.pdf')]);
    await expect
      .poll(ana.mails)
      .toMatchObject([{ recipients: [ana.address, seen] }, { recipients: [ana.address] }]);
  });

  it("fails with the server's words for a refused address, and sends those in copy nothing", async () => {
    const copy = newAddress();
    for (const Cc of [null, copy]) {
      const ticket = await shop
        .customer('Zé', { from: newAddress('unknown') })
        .writes('Oi', { headers: { Cc } });
      expect(await shop.reply(ticket, 'Olá')).toMatchObject({
        failure: 'ERR_CHANNEL_REFUSED',
        details: { refusal: '550 5.1.1 No such user' },
      });
    }
    expect(provider.mailsTo(copy)).toEqual([]);
  });

  it('tries again while the server is busy, but never repeats what may have left', async () => {
    onTestFinished(() => void (shop.account.smtpFault = undefined));
    const ana = shop.customer();
    const ticket = await shop.accept(await ana.writes('Oi'));
    shop.account.smtpFault = 'busy';
    const { id } = await agent.post(`/messages/${ticket.id}`, { body: 'Uma vez' });
    await until(
      async () => (await query(sql`SELECT FROM outbox WHERE message_id = ${id} AND failures > 0`)).length,
    );
    shop.account.smtpFault = 'cutAfterData';
    await expect.poll(ana.inbox).toEqual(['Uma vez']);
    product.clock.advance(61_000);
    onTestFinished(product.clock.reset);
    expect(await shop.ended(ticket, { id })).toMatchObject({ failure: 'ERR_SENDING_UNCERTAIN' });
    expect(await ana.writes('Chegou', answering(ana.mails()[0]))).toMatchObject({ id: ticket.id });
    expect(ana.inbox()).toEqual(['Uma vez']);
  });
});

describe('bots', () => {
  const TALKATIVE = { greetingMessage: 'Olá!', complationMessage: 'Até logo' };

  it('answer no automatic or forged mail, neither on opening nor on resolving', async () => {
    const talkative = await givenMailShop(product, dovecot, TALKATIVE);
    for (const event of ['message.received', 'ticket.openedByCustomer', 'ticket.closed'])
      await talkative.admin.post('/rules', {
        name: event,
        isOn: true,
        trigger: on(event),
        actions: [sends('Regra')],
      });
    const kinds = [
      { headers: { 'Auto-Submitted': 'auto-generated' } },
      { headers: { 'Auto-Submitted': 'auto-replied' } },
      { headers: { Precedence: 'bulk' } },
      { headers: { 'List-Id': '<news.example.test>' } },
      { headers: { 'Return-Path': '<>' } },
      { from: 'nao-responda@banco.test' },
      { from: talkative.account.address },
      { dmarc: 'fail' },
    ];
    const machines = kinds.map((kind) => talkative.customer('Robô', kind));
    const tickets = await Promise.all(machines.map((machine) => machine.writes('Aviso')));
    const person = talkative.customer('Ana', { headers: { 'Auto-Submitted': 'no' } });
    await person.writes('Oi');
    await talkative.settled();
    for (const ticket of tickets) {
      expect(await talkative.admin.get(`/tickets/${ticket.id}`)).toMatchObject({
        chatbot: false,
        status: 'pending',
      });
      await talkative.accept(ticket).then(talkative.resolve);
    }
    await talkative.settled();

    expect(machines.flatMap(({ inbox }) => inbox())).toEqual([]);
    expect(person.inbox()).toEqual(expect.arrayContaining(['Olá!', 'Regra']));
    expect(person.mails().map((mail) => headerOf(mail, 'auto-submitted'))).toEqual(
      person.mails().map(() => 'auto-replied'),
    );
  });

  it('take a rating above a quotation, and leave a resolved ticket so after a notice of absence', async () => {
    const rated = await givenMailShop(product, dovecot, TALKATIVE);
    await rated.admin.put('/settings/userRating', { value: 'enabled' });
    const ana = rated.customer();
    const ticket = await ana.writes('Oi');
    await expect.poll(ana.inbox).toEqual(['Olá!']);
    await rated.reply(ticket, 'Pronto');
    await rated.resolve(ticket);
    await rated.settled();
    const before = ana.inbox();
    const same = { id: ticket.id, status: 'closed' };
    expect(
      await ana.writes('Estou de férias', { headers: { 'Auto-Submitted': 'auto-replied' } }),
    ).toMatchObject(same);
    await rated.settled();
    expect(ana.inbox()).toEqual(before);

    expect(await ana.writes('3\n\nEm 3 de jan., Loja escreveu:\n> Dê uma nota')).toMatchObject(same);
    await expect
      .poll(async () => JSON.stringify(await rated.admin.get(`/tickets/${ticket.id}/timeline`)))
      .toContain('"rated"');
  });

  it('stop writing to a machine that hides what it is, while agents still can', async () => {
    config().MAILBOX_BOT_RATE = 2;
    const talkative = await givenMailShop(product, dovecot, TALKATIVE);
    const machine = talkative.customer();
    const tickets = await Promise.all(
      ['a', 'b', 'c'].map((subject) => machine.writes('Recebemos', { subject })),
    );
    await talkative.settled();
    expect(machine.inbox()).toEqual(['Olá!', 'Olá!']);
    const failures = await Promise.all(
      tickets.map(async (ticket) => (await lastIn(ticket, talkative)).failure),
    );
    expect(failures.filter(Boolean)).toEqual(['ERR_MAIL_TOO_MANY_AUTOMATIC']);
    expect(await talkative.reply(tickets[0], 'Há alguém aí?')).toMatchObject({ ack: 1 });
  });
});
