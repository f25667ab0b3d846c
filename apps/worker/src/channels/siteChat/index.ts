import type { ChannelAdapter } from '@balcao/core';

export const siteChat = {} as ChannelAdapter;
