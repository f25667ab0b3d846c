import type { ChannelAdapter } from '@balcao/core';

export const messenger = {} as ChannelAdapter;
