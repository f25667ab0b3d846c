import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import type { MailAccounts } from './accounts.ts';

export interface SentMail extends Email {
  /** Whom the envelope named, and the server took. */
  recipients: string[];
  source: Buffer;
}

const MOST_BYTES = 25 * 2 ** 20;

const refusal = (responseCode: number, text: string) => Object.assign(new Error(text), { responseCode });

/** The provider's submission server. It knows no recipient whose address starts with `unknown`. */
export async function startSmtpServer(accounts: MailAccounts, onMail: (mail: SentMail) => void) {
  const sockets = new Map<number | undefined, Socket>();
  const faultOf = (user: unknown) => accounts.get(String(user)).smtpFault;
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    authMethods: ['PLAIN', 'LOGIN', 'XOAUTH2'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    size: MOST_BYTES,
    onAuth({ username, password, accessToken: token }, _session, done) {
      const account = accounts.signIn(username ?? undefined, { password: password ?? undefined, token });
      if (!account) done(refusal(535, '5.7.8 Username and Password not accepted'));
      else if (account.smtpFault === 'noSignIn')
        done(refusal(535, '5.7.139 SmtpClientAuthentication is disabled for the Tenant'));
      else done(null, { user: account.address });
    },
    onMailFrom: (_address, { user }, done) =>
      done(faultOf(user) === 'busy' ? refusal(451, '4.3.0 Try again later') : undefined),
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('unknown') ? refusal(550, '5.1.1 No such user') : undefined),
    onData(stream, { envelope, user, remotePort }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then(async (source) => {
          onMail({ ...(await PostalMime.parse(source)), recipients, source });
          if (faultOf(user) === 'cutAfterData') sockets.get(remotePort)?.destroy();
        })
        .then(() => done(), done);
    },
  });
  // A client that gives up resets its connection.
  server.on('error', () => {});
  const listener = server.listen(0, '127.0.0.1').on('connection', (socket: Socket) => {
    const { remotePort } = socket;
    sockets.set(
      remotePort,
      socket.on('close', () => sockets.delete(remotePort)),
    );
  });
  await once(listener, 'listening');
  return {
    port: (listener.address() as AddressInfo).port,
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
