import type { api } from '@balcao/contracts';
import { readMessageStatus, sendExternalMessage } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const external: Handlers<typeof api.external> = {
  send: ({ actor, body, files, headers }) =>
    sendExternalMessage(actor, body, files, headers['Idempotency-Key']),
  status: ({ actor, params, language }) => readMessageStatus(actor, params.id, language),
};
