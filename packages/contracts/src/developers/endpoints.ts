export { apiKeyEndpoints as apiKeys } from './apiKeys/index.ts';
export { panelEndpoints as panels } from './panels/index.ts';
export { externalEndpoints as external } from './sendApi/index.ts';
export { webhookEndpoints as webhooks } from './webhooks/index.ts';
