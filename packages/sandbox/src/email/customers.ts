import { randomUUID } from 'node:crypto';
import type { FakeChannel, ReceivedMessage } from '../channels/index.ts';
import { parse } from '../whatsapp/index.ts';
import type { MailAccounts } from './accounts.ts';
import type { SentMail } from './smtpServer.ts';
import { customerMail, writeMail } from './writeMail.ts';

/** The phone page knows its customer by a number. */
const addressOf = (customer: string) =>
  (customer.includes('@') ? customer : `${customer}@cliente.test`).toLowerCase();

function asReceived({ messageId = '', from, text = '', subject, date = '', attachments: [file] }: SentMail) {
  const media = file && {
    base64: Buffer.from(file.content as ArrayBuffer).toString('base64'),
    mimetype: file.mimeType,
    fileName: file.filename ?? undefined,
  };
  const received: ReceivedMessage = {
    id: messageId,
    from: from?.address ?? '',
    text: text.trim(),
    sentAt: date,
    media,
  };
  return { ...received, subject };
}

/** The customers' mail programs. */
export function mailCustomers(accounts: MailAccounts) {
  const sent: SentMail[] = [];
  const written = new Map<string, Buffer>();
  /** The latest between a customer and a mailbox. */
  const threads = new Map<string, { subject: string; ids: string[] }>();
  const mailsTo = (customer: string) =>
    sent.filter(({ recipients }) => recipients.includes(addressOf(customer)));

  const channel: FakeChannel = {
    async send(input) {
      const given = parse(customerMail, input);
      const [from, account] = [addressOf(given.from), accounts.get(given.to)];
      const id = given.id?.startsWith('<')
        ? given.id
        : `<${encodeURIComponent(given.id ?? randomUUID())}@cliente.test>`;
      let source = written.get(id);
      if (!source) {
        const key = `${from} ${account.address}`;
        const answered = given.subject === undefined ? threads.get(key) : undefined;
        const { subject, ids } = answered ?? { subject: given.subject ?? 'Contato', ids: [] };
        source = writeMail(
          { ...given, from, to: account.address, id, subject: answered ? `Re: ${subject}` : subject },
          ids,
        );
        threads.set(key, { subject, ids: [...ids, id].slice(-20) });
        written.set(id, source);
      }
      await accounts.deliver(account, source);
      return { id };
    },
    received: (customer) => mailsTo(customer).map(asReceived),
  };

  function receive(mail: SentMail): void {
    sent.push(mail);
    const { from, subject = '', references = '', messageId = '' } = mail;
    const thread = {
      subject: subject.replace(/^Re: /, ''),
      ids: [...references.split(/\s+/), messageId].filter(Boolean),
    };
    for (const recipient of mail.recipients) threads.set(`${recipient} ${from?.address}`, thread);
  }

  return { channel, receive, mailsTo };
}
