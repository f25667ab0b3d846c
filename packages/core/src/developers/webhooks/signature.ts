import { randomBytes } from 'node:crypto';
import { Webhook as Signer } from 'standardwebhooks';
import { now, SECOND } from '../../infra/runtime/index.ts';
import { seal, unseal } from '../../infra/secrets/index.ts';
import type { Webhook } from './Webhook.ts';

export const newSealedSecret = (): Buffer => seal(randomBytes(32));

export const secretOf = ({ sealedSecret }: Webhook): string =>
  `whsec_${unseal(sealedSecret).toString('base64')}`;

/** The headers of the Standard Webhooks specification. */
export function signatureHeaders(webhook: Webhook, id: string, body: string): Record<string, string> {
  const { sealedSecret, sealedFormerSecret, formerSecretUntil } = webhook;
  // The receiver compares this with its own clock, so it is not business time.
  const sentAt = new Date();
  const timestamp = String(Math.floor(sentAt.getTime() / SECOND));
  const isRotating = sealedFormerSecret && Number(formerSecretUntil) > now().getTime();
  const signatures = [sealedSecret, ...(isRotating ? [sealedFormerSecret] : [])].map((sealed) =>
    new Signer(unseal(sealed), { format: 'raw' }).sign(id, sentAt, body),
  );
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}
