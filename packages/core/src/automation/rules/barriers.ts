// What keeps a rule or a sequence from writing to a contact.
import type { ChannelName, SkipReason } from '@balcao/contracts';
import { abilitiesOf } from '../../channels/connections/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { batchCachedQuery, sql, type Sql } from '../../infra/database/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import type { RuleRun } from './Rule.ts';

export interface SendingPolicy {
  /** A condition on `contacts`. */
  isOptedOut: Sql;
  /** The first instant within sending hours, from this one on. */
  openingFrom(at: Date): Date;
}

/** Campaigns keep the opt-outs and the sending hours. */
export const sendingPolicies = extensionPoint<Actor, SendingPolicy>();

/** A run is to wait for its connection's turn, which the handler gives it with `takeTurn`. */
export const runQueued = extensionPoint<RuleRun>();

export async function readSendingPolicy(actor: Actor): Promise<SendingPolicy> {
  const [policy] = await sendingPolicies.run(actor);
  if (!policy) throw new Error('No module declares a sending policy');
  return policy;
}

export type Barrier = Extract<SkipReason, 'blocked' | 'optedOut' | 'botDisabled' | 'windowClosed'>;

/** A condition on `contacts`: at that instant, the connection's channel takes only a template for them. */
export async function isWindowClosed({ companyId }: Actor, connectionId: Sql, at: Sql): Promise<Sql> {
  const connections = await batchCachedQuery<{ id: number; channel: ChannelName }>(
    `channels ${companyId}`,
    sql`SELECT id, channel FROM connections WHERE company_id = ${companyId}`,
  );
  const hoursById = Object.fromEntries(
    connections.map(({ id, channel }) => [id, abilitiesOf(channel).replyWindowHours ?? undefined]),
  );
  const hours = sql`(${JSON.stringify(hoursById)}::jsonb ->> ${connectionId}::text)::int`;
  return sql`(${hours} > 0 AND NOT EXISTS (
    SELECT FROM messages AS written WHERE written.contact_id = contacts.id AND written.connection_id = ${connectionId}
      AND written.sent_at BETWEEN ${at} - ${hours} * interval '1 hour' AND ${at} AND NOT written.details ? 'commentId')) IS TRUE`;
}
