import type { api } from '@balcao/contracts';
import { pushKeys, subscribeToPush } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const push: Handlers<typeof api.push> = {
  key: () => pushKeys(),
  async subscribe({ actor, body, language }) {
    await subscribeToPush(actor, body, language);
    return { message: 'Subscribed' };
  },
};
