import { z } from 'zod';
import {
  byId,
  endpoint,
  externalUrl,
  idOf,
  instant,
  pageNumber,
  resource,
} from '../../infra/endpoint/index.ts';
import { storedFailure } from '../../infra/errors/index.ts';
import { webhookTopics } from './topics.ts';

export * from './topics.ts';

export const webhooks = resource({
  name: 'webhook',
  path: '/webhooks',
  listKey: null,
  read: 'api.manage',
  manage: 'api.manage',
  planFlag: 'useExternalApi',
  record: z
    .object({
      id: z.int(),
      url: z.string(),
      topics: z.array(z.enum(webhookTopics)),
      active: z.boolean(),
      secret: z.string().describe('Verifies the signature.'),
      failingSince: instant.nullable().describe('The first failure since the last success.'),
      stoppedBecause: z.enum(['gone', 'failing']).nullable().describe('Why Balcão turned it off.'),
    })
    .meta({ id: 'Webhook' }),
  draft: z.object({
    url: externalUrl,
    topics: z
      .array(z.enum(webhookTopics))
      .min(1)
      .max(webhookTopics.length)
      .describe('Families of events, or single ones by their type.'),
    active: z.boolean().optional(),
  }),
});
export type Webhook = z.output<typeof webhooks.record>;

const webhookStatuses = ['pending', 'delivered', 'failed'] as const;

const attempt = z.object({
  at: z.iso.datetime(),
  milliseconds: z.int(),
  error: storedFailure.nullable().describe('Null when it was delivered.'),
});

export const webhookDelivery = z
  .object({
    id: z.int(),
    webhookId: z.int(),
    messageId: z.string().describe('The `webhook-id` header: the same in every attempt and replay.'),
    type: z.string(),
    status: z.enum(webhookStatuses),
    attempts: z.array(attempt),
    nextAttemptAt: instant.nullable(),
    createdAt: instant,
  })
  .meta({ id: 'WebhookDelivery' });
export type WebhookDelivery = z.output<typeof webhookDelivery>;

const managing = { access: 'api.manage', planFlag: 'useExternalApi' } as const;
const action = { ...managing, method: 'POST', params: byId('webhook') } as const;

export const webhookEndpoints = {
  ...webhooks.endpoints,
  rotateSecret: endpoint({
    summary: 'Make a new secret. For 24 hours deliveries are signed with the old one too',
    path: '/webhooks/{id}/secret',
    ...action,
    output: webhooks.record,
  }),
  test: endpoint({
    summary: 'Send a `webhook.test` event',
    path: '/webhooks/{id}/test',
    ...action,
    audit: false,
    output: webhookDelivery,
  }),
  replayFailed: endpoint({
    summary: 'Send every failed delivery again',
    path: '/webhooks/{id}/replay',
    ...action,
    output: z.object({ count: z.int() }),
  }),
  listDeliveries: endpoint({
    summary: "List a webhook's deliveries of the last 30 days, newest first",
    method: 'GET',
    path: '/webhook-deliveries',
    ...managing,
    query: z.object({ webhookId: idOf('webhook'), status: z.enum(webhookStatuses).optional(), pageNumber }),
    output: z.object({ records: z.array(webhookDelivery), hasMore: z.boolean() }),
  }),
  showDelivery: endpoint({
    summary: 'Read a delivery with its body',
    method: 'GET',
    path: '/webhook-deliveries/{id}',
    ...managing,
    params: byId('webhookDelivery'),
    output: webhookDelivery.extend({ body: z.string() }),
  }),
  replay: endpoint({
    summary: 'Send a delivery again, now',
    path: '/webhook-deliveries/{id}/replay',
    ...action,
    params: byId('webhookDelivery'),
    output: webhookDelivery,
  }),
};
