import type { ChannelName } from '@balcao/core';
import { baileys } from './baileys/index.ts';
import type { ChannelKind } from './channel.ts';

export * from './channel.ts';

export const channelKinds: Record<ChannelName, ChannelKind> = { baileys };
