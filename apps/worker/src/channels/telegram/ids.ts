import type { Address } from '@balcao/core';

/** A person's id is also that of their chat with any bot. */
export const addressOf = (chatId: string): Address => ({
  account: { channel: 'telegram', scope: '', id: chatId },
});

export const chatIdOf = ({ account }: Address): number => Number(account?.id);

/** Telegram numbers the messages of each chat apart. */
export const channelIdOf = (chatId: string | number, messageId: string | number): string =>
  `${chatId}:${messageId}`;

/** Nothing for what Telegram has as no message, such as the press of a button. */
export const messageIdOf = (channelId?: string | null): number | undefined =>
  Number(/^\d+:(\d+)$/.exec(channelId ?? '')?.[1]) || undefined;
