import { integrations } from './integrations/index.ts';
import { queueOptions } from './menus/index.ts';

export const automationTopics = {
  queueIntegration: integrations.event,
  queueOption: queueOptions.event,
};
