import type { ChannelName } from '@balcao/contracts';
import type { ChannelAdapter } from '@balcao/core';
import { baileys } from './baileys/index.ts';
import { cloudApi } from './cloudApi/index.ts';

export const adapters: Record<ChannelName, ChannelAdapter> = { baileys, cloudApi };
