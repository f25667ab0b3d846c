import type { api } from '@balcao/contracts';
import { listPlans, listPublicPlans, planService } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const plans: Handlers<typeof api.plans> = {
  ...resourceHandlers(planService),
  listAll: ({ query }) => listPlans(query),
  listPublic: ({ query }) => listPublicPlans(query),
};
