import { instagramContract, messengerContract } from '@balcao/contracts';
import { addChannel } from '../channels/connections/index.ts';
import type { Module } from '../infra/modules/index.ts';

export const meta: Module = {
  extensions: [
    addChannel({ ...instagramContract, configure: () => Promise.resolve(undefined) }),
    addChannel({ ...messengerContract, configure: () => Promise.resolve(undefined) }),
  ],
};
