import { addChannel } from '../channels/connections/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { telegramChannel } from './bot/index.ts';

export const telegram: Module = { extensions: [addChannel(telegramChannel)] };
