import { z } from 'zod';
import { messageTemplate } from '../../channels/templates/index.ts';
import { byId, confirmation, download, endpoint, instant } from '../../infra/endpoint/index.ts';

const webhook = { path: '/cloud-api/webhook', access: 'public' } as const;

const templates = { params: byId('whatsapp'), output: z.array(messageTemplate) };

export const cloudApiEndpoints = {
  setup: endpoint({
    summary: "Read what to enter in the webhook settings of the company's Meta app",
    method: 'GET',
    path: '/cloud-api/setup',
    access: 'connections.manage',
    needsHttp: true,
    output: z.object({ webhookUrl: z.string(), verifyToken: z.string() }),
  }),
  handshake: endpoint({
    summary: 'For Meta: verify the webhook address. The answer is the bare challenge',
    method: 'GET',
    ...webhook,
    query: z.object({
      'hub.mode': z.literal('subscribe'),
      'hub.verify_token': z.string().max(200),
      'hub.challenge': z.string().max(200),
    }),
    output: download,
  }),
  receive: endpoint({
    summary: 'For Meta: deliver a webhook, signed in `X-Hub-Signature-256`',
    method: 'POST',
    ...webhook,
    needsHttp: true,
    output: confirmation,
  }),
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
    access: 'messages.send',
    ...templates,
  }),
  replyWindow: endpoint({
    summary: 'Read until when the customer of a ticket on an official connection may be written to freely',
    method: 'GET',
    path: '/tickets/{id}/reply-window',
    access: 'tickets.read',
    params: byId('ticket'),
    output: z.object({
      closesAt: instant.nullable().describe('Null while only a template can be sent.'),
      refusesMarketing: z.boolean(),
    }),
  }),
};
