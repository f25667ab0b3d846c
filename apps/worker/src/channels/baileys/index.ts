import type { ChannelAdapter } from '@balcao/core';
import { generateMessageIDV2 } from '@whiskeysockets/baileys';
import { parseEntry } from './parseEntry.ts';
import { decodeRaw } from './raw.ts';
import { startChannel } from './startChannel.ts';

export const baileys: ChannelAdapter = {
  start: startChannel,
  parse: parseEntry,
  newMessageId: () => generateMessageIDV2(),
  integrationContentOf: ({ raw }) => decodeRaw(raw)?.message ?? undefined,
};
