import type { Connection, SocialChannel } from '@balcao/contracts';

/** Of a connection that is known to be on one of the two. Only those who manage it are sent its settings. */
export function settingsOf(connection: Connection) {
  const channel = connection.channel as SocialChannel;
  return { channel, settings: connection[channel] };
}

export const hearsComments = (connection: Connection): boolean =>
  settingsOf(connection).settings?.subscribedFields.some(
    (field) => field === 'comments' || field === 'feed',
  ) ?? false;
