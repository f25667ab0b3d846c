import {
  channelNames,
  type Abilities,
  type ChannelName,
  type Connection as ConnectionView,
  type ConnectionDraft,
} from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import type { Registration } from '../../infra/runtime/index.ts';
import type { Connection } from './Connection.ts';

/** Why a connection must start afresh: it has another `account`, or its `session` must be opened in another way. */
export type Restart = 'account' | 'session';

/** A channel's part in managing connections. A connection keeps the settings of channels that it is not on. */
export interface ChannelDefinition {
  name: ChannelName;
  abilities: Abilities;
  /** Whether these changes put a connection on this channel. */
  isChosenBy(changes: Partial<ConnectionDraft>): boolean;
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
}

const registry = new Map<ChannelName, ChannelDefinition>();

export const addChannel =
  (channel: ChannelDefinition): Registration =>
  () =>
    void registry.set(channel.name, channel);

export const allChannels = (): ChannelDefinition[] => [...registry.values()];

export function channelOf(name: ChannelName): ChannelDefinition {
  const channel = registry.get(name);
  if (!channel) throw new Error(`No module has added the channel ${name}`);
  return channel;
}

export const abilitiesOf = (name: ChannelName): Abilities => channelOf(name).abilities;

export const channelsWith = (ability: keyof Abilities): ChannelName[] =>
  allChannels().flatMap(({ name, abilities }) => (abilities[ability] ? [name] : []));

/** A new connection that chooses none is on the first of the catalogue. */
export const channelChosenBy = (changes: Partial<ConnectionDraft>, current = channelNames[0]): ChannelName =>
  allChannels().find((channel) => channel.isChosenBy(changes))?.name ?? current;
