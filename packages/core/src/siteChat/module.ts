import { siteChatContract } from '@balcao/contracts';
import { addChannel } from '../channels/connections/index.ts';
import type { Module } from '../infra/modules/index.ts';

export const siteChat: Module = {
  extensions: [addChannel({ ...siteChatContract, configure: () => Promise.resolve(undefined) })],
};
