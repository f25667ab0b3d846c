import { createHmac } from 'node:crypto';
import { AppError } from '../../infra/errors/index.ts';
import { isSameSecret } from '../../infra/secrets/index.ts';

/** The very bytes that came, with their `X-Hub-Signature-256`. */
export interface MetaWebhook {
  body: Buffer;
  signature: string;
}

/** Not to be trusted yet: it names the connections whose secrets may have signed it. */
export function contentOfWebhook({ body, signature }: MetaWebhook): unknown {
  if (!/^sha256=[\da-f]{64}$/.test(signature)) throw new AppError('ERR_CLOUD_SIGNATURE');
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new AppError('ERR_MALFORMED_JSON');
  }
}

export const isSignedWith = (appSecret: string, { body, signature }: MetaWebhook): boolean =>
  appSecret !== '' &&
  isSameSecret(signature, `sha256=${createHmac('sha256', appSecret).update(body).digest('hex')}`);
