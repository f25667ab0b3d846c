import type { Transporter } from 'nodemailer';
import type { Actor } from '../access/index.ts';
import { AppError } from '../errors/index.ts';
import { config, extensionPoint, log } from '../runtime/index.ts';
import { layOut, type Letterhead } from './layOut.ts';

/** It is written as plain text, so that nothing a user typed can become markup. */
export interface Mail {
  to: string;
  subject: string;
  text: string;
  /** From whoever hosts the company, and so in the install's branding. */
  isFromInstall?: boolean;
  /** A POST there stops mail of its kind. Mail programs offer it as a button. */
  unsubscribeUrl?: string;
}

/** The letterhead of a company or, for null, of the install. */
export const letterheads = extensionPoint<number | null, Letterhead>();

export const isMailSet = (): boolean => config().SMTP_HOST !== undefined;

/** Hands it to the SMTP server, within a time limit. Never call it inside a transaction. */
export async function sendMail(
  actor: Actor,
  { to, subject, text, isFromInstall, unsubscribeUrl }: Mail,
): Promise<void> {
  const [letterhead] = await letterheads.run(isFromInstall ? null : actor.companyId);
  await withServer((transport) =>
    transport.sendMail({
      from: config().MAIL_FROM,
      to: { name: '', address: to },
      subject,
      text,
      ...(letterhead && layOut(text, letterhead)),
      ...(unsubscribeUrl && {
        headers: {
          'List-Unsubscribe': `<${unsubscribeUrl}>`,
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        },
      }),
    }),
  );
}

/** Fails as sending would, and sends nothing. */
export const assertMailWorks = (): Promise<void> => withServer((transport) => transport.verify());

async function withServer(work: (transport: Transporter) => Promise<unknown>): Promise<void> {
  if (!isMailSet()) throw new AppError('ERR_MAIL_NOT_SET');
  const { SMTP_TIMEOUT_MS } = config();
  const transport = await openTransport();
  const tooSlow = Promise.withResolvers<never>();
  const timer = setTimeout(() => tooSlow.reject(new Error('ETIMEDOUT')), SMTP_TIMEOUT_MS);
  try {
    await Promise.race([work(transport), tooSlow.promise]);
  } catch (err) {
    log.warn({ err }, 'An e-mail was not sent');
    throw new AppError(causeOf(err as Error & { code?: string }));
  } finally {
    clearTimeout(timer);
    transport.close();
  }
}

/** Connects and signs in, and sends nothing. */
export async function verifyMailServer(): Promise<void> {
  const transport = await openTransport();
  await transport.verify().finally(() => transport.close());
}

async function openTransport() {
  const { SMTP_HOST, SMTP_PORT, SMTP_SECURITY, SMTP_USER, SMTP_PASSWORD, SMTP_TIMEOUT_MS } = config();
  const security = SMTP_SECURITY ?? (SMTP_PORT === 465 ? 'tls' : 'starttls');
  // Loaded on demand, since most installs send a few messages a month.
  const { createTransport } = await import('nodemailer');
  return createTransport({
    host: SMTP_HOST,
    port: SMTP_PORT,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: SMTP_USER === undefined ? undefined : { user: SMTP_USER, pass: SMTP_PASSWORD },
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

function causeOf({ code = '' }: { code?: string }) {
  return ['EAUTH', 'EENVELOPE', 'EMESSAGE'].includes(code) ? 'ERR_MAIL_REFUSED' : 'ERR_MAIL_UNREACHABLE';
}
