import tls from 'node:tls';
import { config } from '@balcao/core';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { certificateIn } from '../../packages/sandbox/src/payments/certificate.ts';
import { givenCompany, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { MAIL_PASSWORD, startDovecot } from './dovecot.ts';
import { givenMailAccount, mailCustomer, newAddress } from './driver.ts';
import { givenMailShop, QUICK } from './given.ts';

const certificate = await certificateIn();
const [product, dovecot] = await Promise.all([startProduct({ settings: QUICK }), startDovecot(certificate)]);
afterAll(dovecot.close);
const { email: provider } = product.fakes;
const { admin, user } = await givenCompany(product);

const add = (email) => admin.post('/whatsapp', { name: newAddress(), channel: 'email', email });

/** What the check finds. */
const outcomeOf = ({ id }) =>
  until(async () => {
    const { status, downReason } = await admin.get(`/whatsapp/${id}`);
    return status !== 'OPENING' && (downReason ?? status);
  });

const lastWords = async () =>
  (await admin.get('/tickets?showAll=true')).tickets.map(({ lastMessage }) => lastMessage);

describe('a mailbox with a password', () => {
  const ownServers = ({ address }) => ({
    address,
    password: MAIL_PASSWORD,
    imapHost: '127.0.0.1',
    imapPort: dovecot.port,
    smtpHost: '127.0.0.1',
    smtpPort: provider.smtpPort,
  });

  function allowOwnServers() {
    const { OUTBOUND_ALLOW_HOSTS } = config();
    config().OUTBOUND_ALLOW_HOSTS = `127.0.0.1:${dovecot.port} 127.0.0.1:${provider.smtpPort}`;
    onTestFinished(() => void Object.assign(config(), { OUTBOUND_ALLOW_HOSTS }));
  }

  it('needs only an address and a password at a known provider, and never shows the password', async () => {
    provider.relayImapTo(dovecot.port);
    const account = { address: 'loja@gmail.com', password: MAIL_PASSWORD };
    provider.accounts.add(account);
    const line = await add({ ...account, address: 'Loja@Gmail.com' });
    expect(line).toMatchObject({
      accountName: account.address,
      email: { provider: 'google', hasPassword: true },
    });
    expect(await outcomeOf(line)).toBe('CONNECTED');
    expect(JSON.stringify([line, await admin.get('/audit')])).not.toContain(MAIL_PASSWORD);

    const post = (email) => admin.outcome('POST', '/whatsapp', { name: 'Outra', channel: 'email', email });
    expect(await post(account)).toBe('400 ERR_CHANNEL_ACCOUNT_TAKEN');
    expect(await post({})).toBe('400 ERR_MAILBOX_ADDRESS');
    expect(await post({ address: newAddress() })).toBe('400 ERR_MAILBOX_SERVER');
    const moved = {
      provider: 'other',
      imapHost: '127.0.0.1',
      imapPort: dovecot.port,
      smtpHost: '127.0.0.1',
      smtpPort: provider.smtpPort,
    };
    expect(await admin.outcome('PUT', `/whatsapp/${line.id}`, { email: moved })).toBe(
      '400 ERR_MAILBOX_PASSWORD_AGAIN',
    );
  });

  it('says that the password is missing or wrong, until it is right', async () => {
    const { address, password } = givenMailAccount(product, dovecot);
    const line = await add({ address, provider: 'google' });
    const type = (typed) => admin.put(`/whatsapp/${line.id}`, { email: { password: typed } }).then(outcomeOf);
    expect([await outcomeOf(line), await type('errada'), await type(password)]).toEqual([
      'passwordNeeded',
      'imapRefused',
      'CONNECTED',
    ]);
  });

  it('says when it receives but cannot send, and goes on receiving', async () => {
    const account = Object.assign(givenMailAccount(product, dovecot), { smtpFault: 'noSignIn' });
    const line = await add({ address: account.address, password: account.password, provider: 'google' });
    expect(await outcomeOf(line)).toBe('smtpRefused');
    await mailCustomer(product, account.address, 'Ana').send('chega assim mesmo');
    await expect.poll(lastWords).toContain('chega assim mesmo');
    account.smtpFault = undefined;
    expect(await outcomeOf(await admin.post(`/whatsappsession/${line.id}`))).toBe('CONNECTED');
  });

  it('stays off private networks', async () => {
    const servers = () => ({ ...ownServers({ address: newAddress() }), isUnencrypted: true });
    expect(await outcomeOf(await add(servers()))).toBe('privateHost');
    expect(await outcomeOf(await add({ ...servers(), imapHost: 'localhost' }))).toBe('privateHost');
  });

  it('gives its password to no server without TLS and a valid certificate', async () => {
    allowOwnServers();
    const line = await add(ownServers(givenMailAccount(product, dovecot)));
    expect(await outcomeOf(line)).toBe('badCertificate');

    const trusted = tls.getCACertificates();
    tls.setDefaultCACertificates([certificate.cert]);
    onTestFinished(() => tls.setDefaultCACertificates(trusted));
    // IMAP now works, and the sandbox's SMTP has no STARTTLS.
    expect(await outcomeOf(await admin.post(`/whatsappsession/${line.id}`))).toBe('noEncryption');
  });

  it('files replies as sent, and believes no check of senders but that of the server it was told', async () => {
    allowOwnServers();
    const account = givenMailAccount(product, dovecot);
    const shop = await givenMailShop(
      product,
      dovecot,
      { email: { ...ownServers(account), isUnencrypted: true } },
      account,
    );
    const standingOf = async (ticket) => (await shop.messagesIn(ticket))[0].details.mail.sender;
    const ticket = await shop.customer().writes('Oi');
    expect(await standingOf(ticket)).toBe('unchecked');
    await shop.reply(ticket, 'Olá');
    const owner = await dovecot.ownerOf(account.address);
    await expect.poll(() => owner.status('Sent', { messages: true })).toMatchObject({ messages: 1 });

    await shop.admin.put(`/whatsapp/${shop.line.id}`, { email: { checkedBy: 'mx.google.com' } });
    expect(await standingOf(await shop.customer().writes('Oi'))).toBe('verified');
  });
});

describe.each(['google', 'microsoft'])('a mailbox at %s with OAuth', (name) => {
  async function addWithApp(clientSecret = 'sandbox') {
    // Dovecot knows nothing of the sandbox's tokens.
    provider.relayImapTo(undefined);
    const { address } = provider.accounts.add({ address: newAddress('loja'), password: 'unused' });
    return add({ address, provider: name, usesOAuth: true, clientId: 'balcao', clientSecret });
  }

  /** What the provider sends back once the admin has pressed Allow. */
  async function consent({ id }) {
    const { url } = await admin.post(`/whatsapp/${id}/mailbox-sign-in`);
    const [, back] = /href="(.*?)">Allow/.exec(await (await fetch(url)).text());
    return Object.fromEntries(new URL(back.replaceAll('&amp;', '&')).searchParams);
  }

  it('receives and sends, keeps each new refresh token, and asks again once access is revoked', async () => {
    const line = await addWithApp();
    expect(await outcomeOf(line)).toBe('signInNeeded');
    await admin.post('/mailboxes/sign-in', await consent(line));
    expect(await outcomeOf(line)).toBe('CONNECTED');
    const check = () => admin.post(`/whatsappsession/${line.id}`).then(outcomeOf);
    expect(await check()).toBe('CONNECTED');

    const ana = mailCustomer(product, line.accountName, 'Ana');
    await ana.send(`por ${name}`);
    const ticket = await until(async () =>
      (await admin.get('/tickets')).tickets.find(({ whatsappId }) => whatsappId === line.id),
    );
    await admin.put(`/tickets/${ticket.id}`, { status: 'open' });
    await admin.post(`/messages/${ticket.id}`, { body: 'Recebido' });
    await expect.poll(ana.inbox).toEqual(['Recebido']);

    provider.revoke(line.accountName);
    expect(await check()).toBe('signInNeeded');
  });

  it("refuses a sign-in that is another's, forged or used, and names a wrong secret", async () => {
    const finish = (answer, who = admin) => who.outcome('POST', '/mailboxes/sign-in', answer);
    const answer = await consent(await addWithApp());
    expect(await finish(answer, await user({ profile: 'admin' }))).toBe('409 ERR_MAILBOX_SIGN_IN_STALE');
    expect(await finish({ ...answer, state: 'forged' })).toBe('409 ERR_MAILBOX_SIGN_IN_STALE');
    await admin.post('/mailboxes/sign-in', answer);
    expect(await finish(answer)).toBe('409 ERR_MAILBOX_SIGN_IN_STALE');
    expect(await finish(await consent(await addWithApp('wrong')))).toBe('422 ERR_MAILBOX_SIGN_IN_REFUSED');
  });
});
