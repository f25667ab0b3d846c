import {
  can,
  channelAbilities,
  channelNames,
  type ChannelName,
  type Connection,
  type SignedInUser,
} from '@balcao/contracts';
import { channelScreens } from '../slots/index.ts';

const MENUS_SENT = 3;

export function draftOf(user: SignedInUser, row: Partial<Connection> = {}) {
  const administers = can(user, 'connections.administer');
  return {
    ...channelScreens.entries.reduce((values, { form }) => ({ ...values, ...form?.draftOf(row) }), {}),
    channel: row.channel ?? channelNames[0],
    name: row.name ?? '',
    greetingMessage: row.greetingMessage ?? '',
    queueIds: (row.queues ?? (administers ? [] : user.queues.slice(0, 1))).map(({ id }) => id),
    storeId: row.storeId ?? user.storeIds[0] ?? null,
    complationMessage: row.complationMessage ?? '',
    outOfHoursMessage: row.outOfHoursMessage ?? '',
    ratingMessage: row.ratingMessage ?? '',
    maxUseBotQueues: row.maxUseBotQueues ?? MENUS_SENT,
    timeUseBotQueues: row.timeUseBotQueues ?? 0,
    timeToTransfer: row.timeToTransfer ?? 0,
    transferQueueId: row.transferQueueId ?? null,
    expiresTicket: row.expiresTicket ?? 0,
    expiresInactiveMessage: row.expiresInactiveMessage ?? '',
    ...(administers && {
      isDefault: row.isDefault ?? false,
      token: row.token ?? '',
      promptId: row.promptId ?? null,
      integrationId: row.integrationId ?? null,
    }),
  };
}

/** A new connection's form holds every channel's settings, and WhatsApp's, until one is chosen. */
export function withoutOtherChannels(values: { channel?: ChannelName }): object {
  const { channel } = values;
  if (!channel) return values;
  const others: string[] = channelNames.filter((name) => name !== channel);
  if (!channelAbilities[channel].numbers) others.push('token', 'isDefault');
  return Object.fromEntries(Object.entries(values).filter(([name]) => !others.includes(name)));
}
