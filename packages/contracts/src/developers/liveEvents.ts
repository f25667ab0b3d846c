import { apiKeys } from './apiKeys/index.ts';
import { webhooks } from './webhooks/index.ts';

export const developersTopics = {
  apiKey: apiKeys.event,
  webhook: webhooks.event,
};
