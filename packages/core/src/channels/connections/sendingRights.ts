import { BASIC_ABILITIES, type ChannelName } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineEvent } from '../../infra/events/index.ts';
import { HOUR, now } from '../../infra/runtime/index.ts';
import { abilitiesOf } from './channelRegistry.ts';

interface Pair {
  connectionId: number;
  contactId: number;
}

export interface SendingRights {
  /** Null while the reply window is closed. */
  closesAt: Date | null;
  /** The same for agents alone, on a channel that gives them longer. */
  agentsCloseAt?: Date | null;
  refusesMarketing: boolean;
}

export async function readSendingRights({ connectionId, contactId }: Pair): Promise<SendingRights> {
  const [row] = await query<{
    channel: ChannelName;
    wroteAt: Date | null;
    refusesMarketing: boolean | null;
  }>(sql`
    SELECT channel, wrote_at, refuses_marketing
    FROM connections LEFT JOIN sending_rights ON contact_id = ${contactId} AND connection_id = id WHERE id = ${connectionId}`);
  const { replyWindowHours, agentWindowHours } = row ? abilitiesOf(row.channel) : BASIC_ABILITIES;
  function endAfter(hours: number): Date | null {
    const end = new Date(Number(row?.wroteAt ?? 0) + hours * HOUR);
    return end > now() ? end : null;
  }
  return {
    closesAt: endAfter(replyWindowHours ?? 0),
    ...(agentWindowHours && { agentsCloseAt: endAfter(agentWindowHours) }),
    refusesMarketing: Boolean(row?.refusesMarketing),
  };
}

// Webhooks come in any order, so each of these keeps the latest.

export async function openReplyWindow({ connectionId, contactId }: Pair, at: Date): Promise<void> {
  await query(sql`
    INSERT INTO sending_rights AS rights (contact_id, connection_id, wrote_at) VALUES (${contactId}, ${connectionId}, ${at})
    ON CONFLICT (contact_id, connection_id) DO UPDATE SET wrote_at = greatest(rights.wrote_at, excluded.wrote_at)`);
}

export const marketingChosen = defineEvent('contact.marketingChosen');

export async function recordMarketingChoice(
  actor: Actor,
  pair: Pair,
  isWanted: boolean,
  at: Date,
): Promise<void> {
  const changed = await query(sql`
    INSERT INTO sending_rights AS rights (contact_id, connection_id, refuses_marketing, chose_at)
    VALUES (${pair.contactId}, ${pair.connectionId}, ${!isWanted}, date_trunc('second', ${at}::timestamptz))
    ON CONFLICT (contact_id, connection_id) DO UPDATE SET refuses_marketing = excluded.refuses_marketing, chose_at = excluded.chose_at
    WHERE rights.chose_at <= excluded.chose_at RETURNING 1`);
  if (changed.length > 0)
    await marketingChosen.emit(actor, { contactId: pair.contactId, refusesMarketing: !isWanted });
}

export async function mergeSendingRights({ kept, absorbed }: Record<'kept' | 'absorbed', { id: number }>) {
  await query(sql`
    INSERT INTO sending_rights AS rights
    SELECT ${kept.id}, connection_id, wrote_at, refuses_marketing, chose_at FROM sending_rights WHERE contact_id = ${absorbed.id}
    ON CONFLICT (contact_id, connection_id) DO UPDATE SET wrote_at = greatest(rights.wrote_at, excluded.wrote_at),
      refuses_marketing = rights.refuses_marketing OR excluded.refuses_marketing,
      chose_at = greatest(rights.chose_at, excluded.chose_at)`);
}
