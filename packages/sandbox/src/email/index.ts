import { Router } from 'express';
import { z } from 'zod';
import type { FakeService, ServiceOptions } from '../channels/index.ts';
import { CallError, parse } from '../whatsapp/index.ts';
import { MailAccounts, smtpFaults } from './accounts.ts';
import { mailCustomers } from './customers.ts';
import { startImapServer } from './imapServer.ts';
import { mailOAuth, OAUTH_PATH } from './oauth.ts';
import { startSmtpServer } from './smtpServer.ts';
import { writeBounce } from './writeMail.ts';

export { DEMO_MAILBOX } from './accounts.ts';

const newAccount = z.object({ address: z.email(), password: z.string() });
const bouncing = z.object({
  from: z.string(),
  forwardsTo: z.string().optional(),
  action: z.enum(['failed', 'delayed']).default('failed'),
});
const faulting = z.object({ address: z.string().optional(), fault: z.enum(smtpFaults).optional() });

/** A mail provider, which stands in for every one that the product knows by name. */
export async function startMailboxes({ url, onChange }: ServiceOptions) {
  const accounts = new MailAccounts();
  const customers = mailCustomers(accounts);
  const oauth = mailOAuth(accounts);
  const imap = await startImapServer(accounts);
  const smtp = await startSmtpServer(accounts, (mail) => {
    customers.receive(mail);
    onChange();
  });

  /** The latest mail to a customer comes back, perhaps from the address that theirs forwards to. */
  async function bounce(input: unknown): Promise<void> {
    const { from, forwardsTo = from, action } = parse(bouncing, input);
    const mail = customers.mailsTo(from).at(-1);
    if (!mail) throw new CallError(404, `No mail was sent to ${from}`);
    await accounts.deliver(accounts.get(mail.from?.address), writeBounce(mail, forwardsTo, action));
  }

  const service: FakeService = {
    channels: { email: customers.channel },
    routes: Router()
      .use(oauth.routes)
      .post('/mailboxes', ({ body }, response) => {
        accounts.add(parse(newAccount, body));
        response.json({});
      })
      .post('/mailboxes/bounce', async ({ body }, response) => {
        await bounce(body);
        response.json({});
      })
      .post('/mailboxes/faults', ({ body }, response) => {
        const { address, fault } = parse(faulting, body);
        accounts.get(address).smtpFault = fault;
        response.json({});
      }),
    settings: {
      MAILBOX_IMAP_URL: `imap://127.0.0.1:${imap.port}`,
      MAILBOX_SMTP_URL: `smtp://127.0.0.1:${smtp.port}`,
      MAILBOX_OAUTH_URL: url + OAUTH_PATH,
    },
    close() {
      imap.close();
      return smtp.close();
    },
  };
  const { mailsTo } = customers;
  return {
    ...service,
    accounts,
    mailsTo,
    bounce,
    revoke: oauth.revoke,
    relayImapTo: imap.relayTo,
    smtpPort: smtp.port,
  };
}
