import { config, DAY, holdsAfterRestore, query, sql } from '@balcao/core';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { describeChannel } from '../conformance/everyChannel.ts';
import { startProduct } from '../support/product.ts';
import { startDovecot } from './dovecot.ts';
import { driverOn, givenMailAccount } from './driver.ts';
import { fileOf, givenMailShop, QUICK } from './given.ts';

const [product, dovecot] = await Promise.all([startProduct({ settings: QUICK }), startDovecot()]);
afterAll(dovecot.close);

const GREETS = { greetingMessage: 'Olá!' };

async function givenShop(fields = {}, account?) {
  const shop = await givenMailShop(product, dovecot, fields, account);
  onTestFinished(() => shop.admin.delete(`/whatsapp/${shop.line.id}`));
  return shop;
}

function setForTest(settings) {
  const before = { ...config() };
  Object.assign(config(), settings);
  onTestFinished(() => void Object.assign(config(), before));
}

const plainMail = (from: string, text: string, more = '') =>
  `From: ${from}\r\n${more}Subject: Assunto\r\n\r\n${text}\r\n`;
const lastWords = async (shop) => (await shop.tickets()).map(({ lastMessage }) => lastMessage);

describeChannel(product, driverOn(dovecot));

describe('fetching', () => {
  it('reads nothing that an old mailbox holds, hears of new mail by IDLE, and changes nothing there', async () => {
    setForTest({ MAILBOX_POLL_MS: DAY });
    const account = givenMailAccount(product, dovecot);
    const owner = await dovecot.ownerOf(account.address);
    for (const text of ['velho', 'antigo']) await owner.append('INBOX', plainMail('bia@example.test', text));
    const shop = await givenShop(GREETS, account);
    const ana = shop.customer();
    await ana.writes('novo');
    await expect.poll(ana.inbox).toEqual(['Olá!']);
    await ana.writes('mais um');

    expect(await shop.tickets()).toHaveLength(1);
    expect(product.fakes.email.mailsTo('bia@example.test')).toEqual([]);
    expect(await owner.status('INBOX', { messages: true, unseen: true })).toMatchObject({
      messages: 4,
      unseen: 4,
    });
  });

  it('resumes after an outage in which the server renumbered its mail, and brings back neither old nor deleted mail', async () => {
    const account = givenMailAccount(product, dovecot);
    const old = plainMail(
      'bia@example.test',
      'velho',
      `Date: ${new Date(Date.now() - DAY).toUTCString()}\r\n`,
    );
    await (await dovecot.ownerOf(account.address)).append('INBOX', old);
    const shop = await givenShop({}, account);
    await shop.customer().writes('fica');
    await shop.admin.delete(`/tickets/${(await shop.customer().writes('apagado')).id}`);
    await query(sql`DELETE FROM arrivals WHERE connection_id = ${shop.line.id}`);
    const validity = () =>
      query(sql`SELECT validity FROM mailbox_cursors WHERE connection_id = ${shop.line.id}`);
    const before = await validity();

    await dovecot.stop();
    await expect
      .poll(() => shop.admin.get(`/whatsapp/${shop.line.id}`))
      .toMatchObject({ status: 'TIMEOUT', downReason: 'imapUnreachable' });
    await product.worker.stop();
    dovecot.forgetUids(account.address);
    await dovecot.start();
    await shop.customer().send('durante');
    await product.worker.start();
    await shop.customer().writes('depois');

    expect(await validity()).not.toEqual(before);
    expect(await lastWords(shop)).toEqual(['fica', 'durante', 'depois']);
  });

  it('comes back by itself when the server does', async () => {
    const shop = await givenShop();
    await dovecot.stop();
    await dovecot.start();
    expect(await shop.customer().writes('voltou')).toMatchObject({ lastMessage: 'voltou' });
  });

  it('fetches what came while it was disconnected, and leaves to people what may have been answered', async () => {
    const shop = await givenShop(GREETS);
    const owner = await dovecot.ownerOf(shop.account.address);
    await shop.admin.delete(`/whatsappsession/${shop.line.id}`);
    await owner.append('INBOX', plainMail('a@late.test', 'respondido'), ['\\Answered']);
    await owner.append('INBOX', plainMail('b@late.test', 'de anteontem'), [], new Date(Date.now() - 2 * DAY));
    await owner.append('INBOX', plainMail('c@late.test', 'de agora'));
    await shop.admin.post(`/whatsappsession/${shop.line.id}`);
    await shop.settled();

    expect(['a', 'b', 'c'].map((name) => product.fakes.email.mailsTo(`${name}@late.test`).length)).toEqual([
      0, 0, 1,
    ]);
    const tickets = (await shop.tickets()).filter(({ contact }) => /^[ab]@/.test(contact.name));
    expect(tickets).toMatchObject(
      [1, 2].map(() => ({ status: 'pending', chatbot: false, queueId: shop.sales.id })),
    );
  });

  it('answers nothing that came between a backup and its restore', async () => {
    const shop = await givenShop(GREETS);
    const ana = shop.customer();
    await product.worker.stop();
    const id = await ana.send('a instalação antiga já respondeu');
    for (const hold of holdsAfterRestore()) await query(hold);
    await product.worker.start();
    await shop.settled();

    expect(await shop.messagesIn(await shop.ticketOf(id))).toMatchObject([
      { details: { mail: { isLate: true } } },
    ]);
    expect(ana.inbox()).toEqual([]);
  });

  it('keeps different mails that share a Message-ID or have none', async () => {
    const shop = await givenShop();
    const owner = await dovecot.ownerOf(shop.account.address);
    for (const text of ['um', 'dois'])
      await owner.append('INBOX', plainMail('a@scan.test', text, 'Message-ID: <1@scan.test>\r\n'));
    for (const text of ['três', 'quatro']) await owner.append('INBOX', plainMail('a@scan.test', text));
    await expect
      .poll(() => lastWords(shop))
      .toEqual(['um', 'dois', 'três', 'quatro'].map((text) => expect.stringContaining(text.slice(0, 2))));
  });

  it('gets past a mail that the server cannot read, and waits with one that the disk has no room for', async () => {
    const [broken, full] = [await givenShop(), await givenShop()];
    const { DISK_RESERVE_BYTES } = config();
    setForTest({ DISK_RESERVE_BYTES: 2 ** 60 });
    const files = [fileOf('nota.txt', 'text/plain', Buffer.from('nota'))];
    const id = await full.customer().write({ text: 'Segue', files });
    await dovecot.addUnreadable(broken.account.address, plainMail('a@example.test', 'ilegível'));
    await broken.customer().writes('depois');

    const tickets = await broken.tickets();
    expect(tickets).toMatchObject([{ subject: 'UID 1', status: 'pending' }, { lastMessage: 'depois' }]);
    expect(await broken.messagesIn(tickets[0])).toMatchObject([
      { details: { mail: { setAside: 'unreadable' } } },
    ]);

    expect(await full.tickets()).toEqual([]);
    Object.assign(config(), { DISK_RESERVE_BYTES });
    await product.worker.stop();
    await product.worker.start();
    expect(await full.messagesIn(await full.ticketOf(id))).toMatchObject([
      { body: 'Segue' },
      { details: { media: { name: 'nota.txt' } } },
    ]);
  });

  it('sets huge and malformed mail aside in sight, and goes on', async () => {
    setForTest({ MAX_MAIL_BYTES: 100_000 });
    const shop = await givenShop(GREETS);
    const owner = await dovecot.ownerOf(shop.account.address);
    const ana = shop.customer();
    const files = [fileOf('filme.mp4', 'video/mp4', Buffer.alloc(200_000))];
    const huge = await ana.writes('Veja', { subject: 'O filme', files });
    const parts = `${'--x\r\n\r\na\r\n'.repeat(3000)}--x--`;
    await owner.append(
      'INBOX',
      plainMail(
        'bomba@example.test',
        parts,
        'Message-ID: <bomba@x>\r\nContent-Type: multipart/mixed; boundary=x\r\n',
      ),
    );
    await owner.append('INBOX', Buffer.from('\xff\xfe sem cabeçalho algum', 'latin1'));
    await owner.append(
      'INBOX',
      plainMail(
        '"=?utf-8?Q?a=00b?=" <nul@example.test>',
        'a=00b',
        'Content-Transfer-Encoding: quoted-printable\r\n',
      ),
    );
    await shop.settled();

    expect(await shop.messagesIn(huge)).toMatchObject([
      { body: 'O filme', details: { mail: { setAside: 'tooLarge' } } },
    ]);
    expect(await shop.messagesIn(await shop.ticketOf('<bomba@x>'))).toMatchObject([
      { details: { mail: { setAside: 'unreadable' } } },
    ]);
    expect((await shop.tickets()).map(({ contact }) => contact.name).toSorted()).toEqual([
      'Ana Lima',
      'ab',
      'bomba@example.test',
      'unknown@sender.invalid',
      'Último',
    ]);
    expect(ana.inbox()).toEqual([]);
  });
});
