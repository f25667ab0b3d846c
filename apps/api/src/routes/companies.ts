import type { api } from '@balcao/contracts';
import { showCompany } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';

export const companies: Handlers<typeof api.companies> = {
  withPlan: ({ actor, params }) => showCompany(actor, params.id),
};
