export { externalEndpoints as external } from './sendApi/index.ts';
export { webhookEndpoints as webhooks } from './webhooks/index.ts';
