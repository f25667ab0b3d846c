import { webhooks } from './webhooks/index.ts';

export const developersTopics = {
  webhook: webhooks.event,
};
