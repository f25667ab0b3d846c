import type { api } from '@balcao/contracts';
import {
  connectionService,
  disconnect,
  requestNewQrCode,
  requestPairingCode,
  retryConnection,
  retryHistory,
  rotateToken,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const connections: Handlers<typeof api.connections> = {
  ...resourceHandlers(connectionService),
  rotateToken: ({ actor, params, body }) => rotateToken(actor, params.id, body.graceHours),
  retry: ({ actor, params }) => retryConnection(actor, params.id),
  newQrCode: ({ actor, params }) => requestNewQrCode(actor, params.id),
  pairingCode: ({ actor, params, body }) => requestPairingCode(actor, params.id, body.number),
  retryHistory: ({ actor, params }) => retryHistory(actor, params.id),
  disconnect: ({ actor, params }) => disconnect(actor, params.id),
};
