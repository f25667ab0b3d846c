import { emailContract } from '@balcao/contracts';
import { addChannel } from '../channels/connections/index.ts';
import type { Module } from '../infra/modules/index.ts';

export const email: Module = {
  extensions: [addChannel({ ...emailContract, configure: () => Promise.resolve(undefined) })],
};
