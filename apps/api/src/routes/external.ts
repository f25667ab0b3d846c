import type { api } from '@balcao/contracts';
import { readMessageStatus, sendExternalMessage } from '@balcao/core';
import { languageOf } from '../http/answerError.ts';
import type { Handlers } from '../http/handlers.ts';

export const external: Handlers<typeof api.external> = {
  send: ({ actor, body, files, request }) =>
    sendExternalMessage(actor, body, files, request.get('Idempotency-Key')),
  status: ({ actor, params, request }) => readMessageStatus(actor, params.id, languageOf(request)),
};
