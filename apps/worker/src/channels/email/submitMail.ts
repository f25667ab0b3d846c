import { Readable } from 'node:stream';
import { PermanentSendError, RetryableSendError } from '@balcao/core';
import type SMTPConnection from 'nodemailer/lib/smtp-connection';
import type { SMTPEnvelope } from 'nodemailer/lib/smtp-connection';
import type { Failure } from './returnedCopies.ts';
import { askSmtp } from './servers.ts';

interface Refusal {
  code?: string;
  command?: string;
  recipient?: string;
  response?: string;
  responseCode?: number;
}

/**
 * Hands a mail over, closes the link, and gives the copies that the server refused.
 * Only a link that drops once the mail is under way leaves it in doubt.
 */
export async function submitMail(
  link: SMTPConnection,
  given: SMTPEnvelope & { to: string[] },
  source: Buffer,
): Promise<Failure[]> {
  // nodemailer notes the refusals in the envelope, before it reads the mail.
  const envelope = { ...given, size: source.length, rejectedErrors: [] as Refusal[] };
  const refusalOfCustomer = () => envelope.rejectedErrors.find(({ recipient }) => recipient === given.to[0]);
  let hasLeft = false;
  function* content() {
    // Those in copy would get it alone, and again with each retry.
    if (refusalOfCustomer()) throw new Error('The server refused the customer');
    hasLeft = true;
    yield source;
  }
  try {
    await askSmtp(link, (done) => link.send(envelope, Readable.from(content()), done));
  } catch (error) {
    link.close();
    const failure = error as Refusal;
    // Once a server has refused the sender, it refuses every recipient for that reason alone.
    const cause = failure.command === 'MAIL FROM' ? failure : (refusalOfCustomer() ?? failure);
    const { code, response, responseCode = 0 } = cause;
    if (responseCode >= 500) throw new PermanentSendError('ERR_CHANNEL_REFUSED', response?.slice(0, 300));
    // It is over the size that the server announced.
    if (code === 'EMESSAGE' && !responseCode) throw new PermanentSendError('ERR_CHANNEL_FILE_SIZE');
    throw responseCode >= 400 || !hasLeft ? new RetryableSendError('ERR_CHANNEL_UNAVAILABLE') : error;
  }
  link.quit();
  return envelope.rejectedErrors.map(({ recipient = '', response = '' }) => ({
    address: recipient,
    reason: response.replace(/\s+/g, ' ').slice(0, 300),
  }));
}
