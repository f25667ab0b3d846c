import type { api } from '@balcao/contracts';
import { apiKeyService, createApiKey, rotateApiKey } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const apiKeys: Handlers<typeof api.apiKeys> = {
  ...resourceHandlers(apiKeyService),
  create: ({ actor, body }) => createApiKey(actor, body),
  rotate: ({ actor, params, body }) => rotateApiKey(actor, params.id, body.graceHours),
};
