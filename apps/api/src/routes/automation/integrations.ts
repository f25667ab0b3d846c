import type { api } from '@balcao/contracts';
import { integrationService, testDialogflow } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const integrations: Handlers<typeof api.integrations> = {
  ...resourceHandlers(integrationService),
  testSession: ({ actor, body }) => testDialogflow(actor, body),
};
