import { urlOf, type api } from '@balcao/contracts';
import { assertVerifyToken, config, verifyTokenOf, type MetaWebhook } from '@balcao/core';
import { readRawBody } from '../../http/jsonBody.ts';
import { ownAddress } from '../../http/ownAddress.ts';
import type { Handlers } from '../../invoke/handlers.ts';

type WebhookEndpoints = typeof api.meta;

/** `receive` is also told the address of this install that the webhook came to. */
export const webhookHandlers = (
  endpoints: WebhookEndpoints,
  receive: (webhook: MetaWebhook, origin: string) => Promise<void>,
): Handlers<WebhookEndpoints> => ({
  setup({ actor, request }) {
    const webhookUrl = ownAddress(request, urlOf(endpoints.receive, {}));
    return { webhookUrl, verifyToken: verifyTokenOf(actor) };
  },
  handshake({ query, response }) {
    assertVerifyToken(query['hub.verify_token']);
    response.type('text/plain').send(query['hub.challenge']);
  },
  async receive({ request }) {
    const body = await readRawBody(request, config().MAX_CLOUD_WEBHOOK_BYTES);
    await receive({ body, signature: request.get('X-Hub-Signature-256') ?? '' }, ownAddress(request, ''));
    return { message: 'OK' };
  },
});
