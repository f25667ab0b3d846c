import type { ChannelAdapter } from '@balcao/core';

export const instagram = {} as ChannelAdapter;
