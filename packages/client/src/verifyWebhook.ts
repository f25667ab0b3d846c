import { Webhook } from 'standardwebhooks';
import type { webhooks } from '../generated/schema.ts';

/** Its `type` tells what its `data` holds. */
export type WebhookEvent = webhooks[keyof webhooks]['post']['requestBody']['content']['application/json'];

/**
 * Gives the event, or throws if the signature is wrong or more than five minutes old.
 * `body` must be the text as it came, before any parsing.
 */
export function verifyWebhook(
  secret: string,
  body: string,
  headers: Headers | Record<string, string | string[] | undefined>,
): WebhookEvent {
  const given =
    headers instanceof Headers ? Object.fromEntries(headers) : (headers as Record<string, string>);
  return new Webhook(secret).verify(body, given) as WebhookEvent;
}
