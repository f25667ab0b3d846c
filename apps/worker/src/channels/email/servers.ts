import { isIP } from 'node:net';
import type { DownReason } from '@balcao/contracts';
import {
  config,
  ExternalError,
  guardedAddressOf,
  MINUTE,
  SECOND,
  type Mailbox,
  type MailServer,
} from '@balcao/core';
import type { ImapFlow } from 'imapflow';
import type SMTPConnection from 'nodemailer/lib/smtp-connection';

// The libraries are loaded on demand, since many installs have no mailbox.

/** The mailbox cannot be used, for a reason that an admin can be told. */
export class MailboxDown extends Error {
  readonly reason: DownReason;

  constructor(reason: DownReason) {
    super(reason);
    this.reason = reason;
  }
}

export interface Login {
  mailbox: Mailbox;
  /** With OAuth. */
  token?: string;
  signal: AbortSignal;
}

const TIMEOUTS = { connectionTimeout: 20 * SECOND, greetingTimeout: 20 * SECOND };

async function placeOf({ host, port, security, isStandIn }: MailServer) {
  return {
    host: isStandIn ? host : await guardedAddressOf(host, port),
    servername: isIP(host) ? undefined : host,
    port,
    secure: security === 'tls',
  };
}

interface LibraryError extends Error {
  code?: string;
  /** imapflow's. */
  authenticationFailed?: boolean;
  responseStatus?: string;
  serverResponseCode?: string;
  tlsFailed?: boolean;
  /** nodemailer's. */
  responseCode?: number;
}

function downFor(protocol: 'imap' | 'smtp', error: unknown): MailboxDown {
  const { code, message, authenticationFailed, serverResponseCode, tlsFailed, responseStatus, responseCode } =
    error as LibraryError;
  if (error instanceof ExternalError) return new MailboxDown('privateHost');
  if (/certificate/i.test(message)) return new MailboxDown('badCertificate');
  if (tlsFailed ?? (code === 'ETLS' || /wrong version number/.test(message)))
    return new MailboxDown('noEncryption');
  // Both libraries also blame the password for a link that drops while signing in.
  const isRefused =
    protocol === 'imap'
      ? authenticationFailed && responseStatus && serverResponseCode !== 'UNAVAILABLE'
      : code === 'EAUTH' && !(responseCode && responseCode < 500);
  return new MailboxDown(`${protocol}${isRefused ? 'Refused' : 'Unreachable'}`);
}

/** Signed in. It closes with the signal. */
export async function openImap({
  mailbox: { imap, user, password },
  token,
  signal,
}: Login): Promise<ImapFlow> {
  const library = await import('imapflow');
  let client: ImapFlow | undefined;
  try {
    client = new library.ImapFlow({
      ...(await placeOf(imap)),
      ...TIMEOUTS,
      doSTARTTLS: imap.security === 'starttls',
      auth: token ? { user, accessToken: token } : { user, pass: password },
      logger: false,
      autoIdleDelay: SECOND / 2,
      // Routers forget a silent link long before the 29 minutes that IDLE allows.
      maxIdleTime: 4 * MINUTE,
      maxLiteralSize: config().MAX_MAIL_BYTES + 2 ** 20,
    });
    signal.throwIfAborted();
    const close = () => client?.close();
    signal.addEventListener('abort', close);
    client.on('error', close).on('close', () => signal.removeEventListener('abort', close));
    await client.connect();
    return client;
  } catch (error) {
    client?.close();
    throw downFor('imap', error);
  }
}

/** nodemailer reports some failures to the callback and others as events. */
export const askSmtp = <Answer>(
  link: SMTPConnection,
  ask: (done: (error?: Error | null, answer?: Answer) => void) => void,
) =>
  new Promise<Answer | undefined>((resolve, reject) => {
    link
      .once('error', reject)
      .once('end', () => setImmediate(reject, new Error('The server closed the link')));
    ask((error, answer) => (error ? reject(error) : resolve(answer)));
  });

/** Signed in. The caller closes it. */
export async function openSmtp({
  mailbox: { smtp, user, password, address },
  token,
  signal,
}: Login): Promise<SMTPConnection> {
  const [{ default: Connection }, { default: XOAuth2 }] = await Promise.all([
    import('nodemailer/lib/smtp-connection'),
    import('nodemailer/lib/xoauth2'),
  ]);
  let opened: SMTPConnection | undefined;
  const close = () => opened?.close();
  try {
    const link = (opened = new Connection({
      ...(await placeOf(smtp)),
      ...TIMEOUTS,
      socketTimeout: MINUTE,
      name: address.split('@')[1],
      requireTLS: smtp.security === 'starttls',
      ignoreTLS: smtp.security === 'none',
    }));
    signal.throwIfAborted();
    signal.addEventListener('abort', close);
    link.on('error', () => {});
    await askSmtp(link, (done) => link.connect(done));
    const auth = token
      ? { user, oauth2: new XOAuth2({ user, accessToken: token }) }
      : { user, pass: password };
    await askSmtp(link, (done) => link.login(auth, done));
    return link;
  } catch (error) {
    close();
    throw downFor('smtp', error);
  } finally {
    signal.removeEventListener('abort', close);
  }
}
