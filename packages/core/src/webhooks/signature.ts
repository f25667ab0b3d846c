import { createHmac, randomBytes } from 'node:crypto';
import { now, SECOND } from '../runtime/index.ts';
import { seal, unseal } from '../secrets/index.ts';
import type { Webhook } from './Webhook.ts';

export const newSealedSecret = (): Buffer => seal(randomBytes(32));

export const secretOf = ({ sealedSecret }: Webhook): string =>
  `whsec_${unseal(sealedSecret).toString('base64')}`;

/** The headers of the Standard Webhooks specification. */
export function signatureHeaders(webhook: Webhook, id: string, body: string): Record<string, string> {
  const { sealedSecret, sealedFormerSecret, formerSecretUntil } = webhook;
  // The receiver compares this with its own clock, so it is not business time.
  const timestamp = String(Math.floor(Date.now() / SECOND));
  const isRotating = sealedFormerSecret && Number(formerSecretUntil) > now().getTime();
  const signatures = [sealedSecret, ...(isRotating ? [sealedFormerSecret] : [])].map(
    (sealed) =>
      `v1,${createHmac('sha256', unseal(sealed)).update(`${id}.${timestamp}.${body}`).digest('base64')}`,
  );
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}
