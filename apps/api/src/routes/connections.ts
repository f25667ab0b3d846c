import type { api } from '@balcao/contracts';
import { connectionService, disconnect, requestNewQrCode, retryConnection, rotateToken } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';
import { resourceHandlers } from './resource.ts';

export const connections: Handlers<typeof api.connections> = {
  ...resourceHandlers(connectionService),
  rotateToken: ({ actor, params, body }) => rotateToken(actor, params.id, body.graceHours),
  retry: ({ actor, params }) => retryConnection(actor, params.id),
  newQrCode: ({ actor, params }) => requestNewQrCode(actor, params.id),
  disconnect: ({ actor, params }) => disconnect(actor, params.id),
};
