import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import type { ReceivedMail } from './views.ts';

export const mailFaults = ['refuse', 'hang', 'close'] as const;
export type MailFault = (typeof mailFaults)[number];

const ACCOUNT = { user: 'balcao', password: 'sandbox' };
const MOST_KEPT = 200;

/** A real SMTP server that delivers nothing: it keeps the latest messages in memory. */
export async function startMailServer(onMail: () => void) {
  let kept: ReceivedMail[] = [];
  let fault: MailFault | undefined;

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect(_session, done) {
      if (fault !== 'hang') done(fault === 'close' ? new Error('Not taking mail now') : undefined);
    },
    onAuth({ username, password }, _session, done) {
      if (username === ACCOUNT.user && password === ACCOUNT.password) done(null, { user: username });
      else done(new Error('Wrong user or password'));
    },
    onRcptTo: (_address, _session, done) =>
      done(fault === 'refuse' ? new Error('No such mailbox') : undefined),
    onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then((bytes) => PostalMime.parse(bytes))
        .then(({ from, subject = '', text = '', html = '', headers }) => {
          const unsubscribe = headers.find(({ key }) => key === 'list-unsubscribe')?.value;
          const mail = {
            from: from?.address ?? '',
            to,
            subject,
            text,
            html,
            unsubscribe,
            receivedAt: new Date().toISOString(),
          };
          kept = [...kept, mail].slice(-MOST_KEPT);
          onMail();
          done();
        }, done);
    },
  });
  // A client that gives up resets its connection.
  server.on('error', () => {});
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');

  return {
    settings: {
      SMTP_HOST: '127.0.0.1',
      SMTP_PORT: String((listener.address() as AddressInfo).port),
      SMTP_SECURITY: 'none',
      SMTP_USER: ACCOUNT.user,
      SMTP_PASSWORD: ACCOUNT.password,
      MAIL_FROM: 'Balcão <balcao@demo.test>',
    },
    /** Oldest first. */
    received: (address?: string) => kept.filter(({ to }) => !address || to.includes(address)),
    setFault: (next?: MailFault) => void (fault = next),
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}

export type MailServer = Awaited<ReturnType<typeof startMailServer>>;
