import { flows } from './flows/index.ts';
import { integrations } from './integrations/index.ts';
import { macros } from './macros/index.ts';
import { queueOptions } from './menus/index.ts';
import { rules } from './rules/index.ts';

export const automationTopics = {
  flow: flows.event,
  macro: macros.event,
  queueIntegration: integrations.event,
  queueOption: queueOptions.event,
  rule: rules.event,
};
