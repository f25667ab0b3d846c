import type { api } from '@balcao/contracts';
import { readRuleLog, rehearseRule, ruleService } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const rules: Handlers<typeof api.rules> = {
  ...resourceHandlers(ruleService),
  rehearse: ({ actor, body }) => rehearseRule(actor, body),
  log: ({ actor, params, query }) => readRuleLog(actor, params.id, query),
};
