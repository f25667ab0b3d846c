import type { api } from '@balcao/contracts';
import { sendExternalMessage } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';

export const external: Handlers<typeof api.external> = {
  send: ({ actor, body }) => sendExternalMessage(actor, body),
};
