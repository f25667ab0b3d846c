import { randomUUID } from 'node:crypto';
import type { ChannelAdapter } from '@balcao/core';
import { parseArrival } from './arrival.ts';
import { startChannel } from './startChannel.ts';

export const email: ChannelAdapter = { start: startChannel, parse: parseArrival, newMessageId: randomUUID };
