import { z } from 'zod';
import { messageTemplate } from '../../channels/templates/index.ts';
import { byId, endpoint, instant } from '../../infra/endpoint/index.ts';
import { webhookEndpointsAt } from '../../meta/webhooks/index.ts';

const templates = { params: byId('whatsapp'), output: z.array(messageTemplate) };

export const cloudApiEndpoints = {
  ...webhookEndpointsAt('/cloud-api'),
  templates: endpoint({
    summary: "List an official connection's message templates",
    method: 'GET',
    path: '/whatsapp/{id}/templates',
    access: 'directory.read',
    ...templates,
  }),
  syncTemplates: endpoint({
    summary: "Fetch an official connection's message templates from Meta again",
    method: 'POST',
    path: '/whatsapp/{id}/templates/sync',
    runsOutsideTransaction: true,
    access: 'messages.send',
    ...templates,
  }),
  replyWindow: endpoint({
    summary:
      'Read until when the customer of a ticket may be written to freely, on a channel with a reply window',
    method: 'GET',
    path: '/tickets/{id}/reply-window',
    access: 'tickets.read',
    params: byId('ticket'),
    output: z.object({
      closesAt: instant.nullable().describe('Null while it is closed.'),
      agentsCloseAt: instant
        .nullable()
        .optional()
        .describe('The same for agents alone, where they get longer.'),
      refusesMarketing: z.boolean(),
    }),
  }),
};
