import type { ChannelName } from '@balcao/core';
import { asWaMessage, baileys } from './baileys/index.ts';
import type { ChannelKind, ChannelMessage } from './channel.ts';
import { asBaileysContent, cloudApi, isMetaId } from './cloudApi/index.ts';

export * from './channel.ts';

export const channelKinds: Record<ChannelName, ChannelKind> = { baileys, cloudApi };

/** What integrations are given, whichever channel brought the message. */
export const inBaileysForm = (message: ChannelMessage): unknown =>
  isMetaId(message.channelId) ? asBaileysContent(message) : asWaMessage(message).message;
