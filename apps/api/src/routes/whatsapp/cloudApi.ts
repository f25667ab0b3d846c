import { api } from '@balcao/contracts';
import { listTemplates, receiveCloudApiWebhook, showReplyWindow, syncTemplatesNow } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { webhookHandlers } from '../meta/webhooks.ts';

export const cloudApi: Handlers<typeof api.cloudApi> = {
  ...webhookHandlers(api.cloudApi, receiveCloudApiWebhook),
  templates: ({ actor, params }) => listTemplates(actor, params.id),
  syncTemplates: ({ actor, params }) => syncTemplatesNow(actor, params.id),
  replyWindow: ({ actor, params }) => showReplyWindow(actor, params.id),
};
