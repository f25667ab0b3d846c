import type { ConnectionDraft } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { resetLease } from '../transport/index.ts';
import { channelChosenBy, channelOf, channelsLike, type Restart } from './channelRegistry.ts';
import type { Connection } from './Connection.ts';

/** How a connection begins, or begins again. */
export const startingStateOf = (connection: Connection) =>
  channelOf(connection.channel).isComplete?.(connection) === false
    ? ({ status: 'DISCONNECTED', downReason: 'incomplete' } as const)
    : ({ status: 'OPENING', downReason: null } as const);

/** Sets the channel, and each channel's own settings. Says why the connection must start afresh, if it must. */
export async function configureChannels(
  actor: UserActor,
  connection: Connection,
  changes: Partial<ConnectionDraft>,
): Promise<Restart | undefined> {
  const former = connection.channel;
  connection.channel = channelChosenBy(changes, former);
  let restart: Restart | undefined;
  for (const channel of channelsLike(connection.channel)) {
    const wanted = await channel.configure(actor, connection, changes);
    if (channel.name === connection.channel) restart = wanted;
  }
  if (connection.channel === former) return restart;
  connection.dailyLimit = null;
  return 'account';
}

/** Unlinks the former channel. What it had begun to send, the next cannot repeat under the same id. */
export async function leaveFormerChannel({ id }: Connection): Promise<void> {
  await resetLease(id, { dropKeys: true });
  await query(sql`
    UPDATE outbox SET is_in_doubt = true FROM messages
    WHERE outbox.connection_id = ${id} AND amendment IS NULL AND messages.id = message_id AND messages.channel_id IS NOT NULL`);
}
