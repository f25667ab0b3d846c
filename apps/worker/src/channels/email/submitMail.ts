import { Readable } from 'node:stream';
import { PermanentSendError, RetryableSendError } from '@balcao/core';
import type SMTPConnection from 'nodemailer/lib/smtp-connection';
import type { SMTPConnectionSendInfo, SMTPEnvelope } from 'nodemailer/lib/smtp-connection';
import { askSmtp } from './servers.ts';

interface Refusal {
  code?: string;
  response?: string;
  responseCode?: number;
}

/** Hands a mail over, and closes the link. Only a link that drops once the mail is under way leaves it in doubt. */
export async function submitMail(
  link: SMTPConnection,
  envelope: SMTPEnvelope & { to: string[] },
  source: Buffer,
): Promise<void> {
  let hasLeft = false;
  function* content() {
    hasLeft = true;
    yield source;
  }
  try {
    const sent = await askSmtp<SMTPConnectionSendInfo>(link, (done) =>
      link.send({ ...envelope, size: source.length }, Readable.from(content()), done),
    );
    // The server took it for those in copy alone.
    const refused = sent?.rejectedErrors?.find(({ recipient }) => recipient === envelope.to[0]);
    if (refused) throw new PermanentSendError('ERR_CHANNEL_REFUSED', refused.response?.slice(0, 300));
  } catch (error) {
    if (error instanceof PermanentSendError) throw error;
    const { code, response, responseCode = 0 } = error as Refusal;
    if (responseCode >= 500) throw new PermanentSendError('ERR_CHANNEL_REFUSED', response?.slice(0, 300));
    // It is over the size that the server announced.
    if (code === 'EMESSAGE' && !responseCode) throw new PermanentSendError('ERR_CHANNEL_FILE_SIZE');
    throw responseCode >= 400 || !hasLeft ? new RetryableSendError('ERR_CHANNEL_UNAVAILABLE') : error;
  } finally {
    link.quit();
  }
}
