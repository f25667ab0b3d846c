import { api, urlOf } from '@balcao/contracts';
import {
  assertVerifyToken,
  config,
  listTemplates,
  receiveMetaWebhook,
  showReplyWindow,
  syncTemplatesNow,
  verifyTokenOf,
} from '@balcao/core';
import { readRawBody } from '../../http/jsonBody.ts';
import { ownAddress } from '../../http/ownAddress.ts';
import type { Handlers } from '../../invoke/handlers.ts';

export const cloudApi: Handlers<typeof api.cloudApi> = {
  setup({ actor, request }) {
    const webhookUrl = ownAddress(request, urlOf(api.cloudApi.receive, {}));
    return { webhookUrl, verifyToken: verifyTokenOf(actor) };
  },
  handshake({ query, response }) {
    assertVerifyToken(query['hub.verify_token']);
    response.type('text/plain').send(query['hub.challenge']);
  },
  async receive({ request }) {
    const body = await readRawBody(request, config().MAX_CLOUD_WEBHOOK_BYTES);
    await receiveMetaWebhook(body, request.get('X-Hub-Signature-256'));
    return { message: 'OK' };
  },
  templates: ({ actor, params }) => listTemplates(actor, params.id),
  syncTemplates: ({ actor, params }) => syncTemplatesNow(actor, params.id),
  replyWindow: ({ actor, params }) => showReplyWindow(actor, params.id),
};
