import type { api } from '@balcao/contracts';
import { advanceDueDate, companyService, setCompanyHours, showCompany } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const companies: Handlers<typeof api.companies> = {
  ...resourceHandlers(companyService),
  show: ({ actor, params: { id } }) =>
    id === actor.companyId ? showCompany(actor, id) : companyService.show(actor, id),
  withPlan: ({ actor, params }) => showCompany(actor, params.id),
  setHours: ({ actor, params, body }) => setCompanyHours(actor, params.id, body.schedules),
  listAll: ({ actor, query }) => companyService.listAll(actor, query),
  advanceDueDate: ({ actor, params }) => advanceDueDate(actor, params.id),
};
