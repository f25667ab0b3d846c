import type { ChannelAdapter } from '@balcao/core';

export const email = {} as ChannelAdapter;
