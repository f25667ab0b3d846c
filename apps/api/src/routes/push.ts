import type { api } from '@balcao/contracts';
import { pushKeys, subscribeToPush } from '@balcao/core';
import { languageOf } from '../http/answerError.ts';
import type { Handlers } from '../http/handlers.ts';

export const push: Handlers<typeof api.push> = {
  key: () => pushKeys(),
  async subscribe({ actor, body, request }) {
    await subscribeToPush(actor, body, languageOf(request));
    return { message: 'Subscribed' };
  },
};
