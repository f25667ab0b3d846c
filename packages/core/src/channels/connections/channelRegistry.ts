import {
  channelNames,
  type Abilities,
  type ChannelName,
  type Connection as ConnectionView,
  type ConnectionDraft,
} from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import type { Registration } from '../../infra/runtime/index.ts';
import type { Account } from '../transport/index.ts';
import type { Connection } from './Connection.ts';

/** Why a connection must start afresh: it has another `account`, or its `session` must be opened in another way. */
export type Restart = 'account' | 'session';

/** A channel's part in managing connections. A number keeps the settings of the other channel that it may be on. */
export interface ChannelDefinition {
  name: ChannelName;
  abilities: Abilities;
  /** Whether these changes put a number on this channel. */
  isChosenBy?(changes: Partial<ConnectionDraft>): boolean;
  /** Checks the changes to its own settings, and sets them on a connection that is about to be saved. */
  configure(
    actor: UserActor,
    connection: Connection,
    changes: Partial<ConnectionDraft>,
  ): Promise<Restart | undefined>;
  /** Its own fields in the API, where they are not columns of the connection. */
  show?(connection: Connection): Partial<ConnectionView>;
  /** False while a setting that it cannot start without is missing. */
  isComplete?(connection: Connection): boolean;
  /** For one that writes first, and not to numbers: the account that the company has for a contact. */
  accountOf?(contact: { email: string }): Account | undefined;
}

const registry = new Map<ChannelName, ChannelDefinition>();

export const addChannel =
  (channel: ChannelDefinition): Registration =>
  () =>
    void registry.set(channel.name, channel);

const allChannels = (): ChannelDefinition[] => [...registry.values()];

export function channelOf(name: ChannelName): ChannelDefinition {
  const channel = registry.get(name);
  if (!channel) throw new Error(`No module has added the channel ${name}`);
  return channel;
}

export const abilitiesOf = (name: ChannelName): Abilities => channelOf(name).abilities;

export const channelsWith = (ability: keyof Abilities): ChannelName[] =>
  allChannels().flatMap(({ name, abilities }) => (abilities[ability] ? [name] : []));

/** The channels that reach the same people as this one, which a connection may move between. */
export const channelsLike = (name: ChannelName): ChannelDefinition[] =>
  abilitiesOf(name).numbers ? channelsWith('numbers').map(channelOf) : [channelOf(name)];

/** A new connection that chooses none is on the first of the catalogue. */
export function channelChosenBy(changes: Partial<ConnectionDraft>, current?: ChannelName): ChannelName {
  const named = changes.channel ?? current ?? channelNames[0];
  const possible = channelsLike(current ?? named);
  if (!possible.includes(channelOf(named))) throw new AppError('ERR_CHANNEL_FIXED', { field: 'channel' });
  return possible.find((channel) => channel.isChosenBy?.(changes))?.name ?? named;
}

/** For what goes by phone numbers: campaigns, tracked links, the sending API and the default connection. */
export function assertHasNumbers({ channel }: Connection, field?: string): void {
  if (!abilitiesOf(channel).numbers) throw new AppError('ERR_CHANNEL_LACKS_NUMBERS', { field });
}
