import type { ChannelAdapter } from '@balcao/core';
import { newOwnId } from '../meta/index.ts';
import { parseUpdate } from './parseUpdate.ts';
import { startChannel } from './startChannel.ts';

export const cloudApi: ChannelAdapter = { start: startChannel, parse: parseUpdate, newMessageId: newOwnId };
