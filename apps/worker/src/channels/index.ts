import type { ChannelName } from '@balcao/contracts';
import type { ChannelAdapter } from '@balcao/core';
import { baileys } from './baileys/index.ts';
import { cloudApi } from './cloudApi/index.ts';
import { email } from './email/index.ts';
import { instagram } from './instagram/index.ts';
import { messenger } from './messenger/index.ts';
import { siteChat } from './siteChat/index.ts';
import { telegram } from './telegram/index.ts';

export const adapters: Record<ChannelName, ChannelAdapter> = {
  baileys,
  cloudApi,
  email,
  instagram,
  messenger,
  siteChat,
  telegram,
};
