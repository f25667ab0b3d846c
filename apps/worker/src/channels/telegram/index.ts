import { randomUUID } from 'node:crypto';
import type { ChannelAdapter } from '@balcao/core';
import { parseUpdate } from './parseUpdate.ts';
import { startChannel } from './startChannel.ts';

export const telegram: ChannelAdapter = { start: startChannel, parse: parseUpdate, newMessageId: randomUUID };
