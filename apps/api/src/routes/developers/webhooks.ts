import type { api } from '@balcao/contracts';
import {
  listDeliveries,
  replayDelivery,
  replayFailedDeliveries,
  rotateWebhookSecret,
  showDelivery,
  testWebhook,
  webhookService,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const webhooks: Handlers<typeof api.webhooks> = {
  ...resourceHandlers(webhookService),
  rotateSecret: ({ actor, params }) => rotateWebhookSecret(actor, params.id),
  test: ({ actor, params }) => testWebhook(actor, params.id),
  replayFailed: ({ actor, params }) => replayFailedDeliveries(actor, params.id),
  listDeliveries: ({ actor, query }) => listDeliveries(actor, query),
  showDelivery: ({ actor, params }) => showDelivery(actor, params.id),
  replay: ({ actor, params }) => replayDelivery(actor, params.id),
};
