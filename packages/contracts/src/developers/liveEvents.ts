import { apiKeys } from './apiKeys/index.ts';
import { panels } from './panels/index.ts';
import { webhooks } from './webhooks/index.ts';

export const developersTopics = {
  apiKey: apiKeys.event,
  panel: panels.event,
  webhook: webhooks.event,
};
