import { query, sql } from '../database/index.ts';
import { DAY, now, step } from '../runtime/index.ts';

interface Pair {
  connectionId: number;
  contactId: number;
}

export interface SendingRights {
  /** Null while only a template can be sent. */
  closesAt: Date | null;
  refusesMarketing: boolean;
}

export async function readSendingRights({ connectionId, contactId }: Pair): Promise<SendingRights> {
  const [row] = await query<{ wroteAt: Date | null; refusesMarketing: boolean }>(sql`
    SELECT wrote_at, refuses_marketing
    FROM sending_rights WHERE contact_id = ${contactId} AND connection_id = ${connectionId}`);
  const closesAt = new Date(Number(row?.wroteAt ?? 0) + DAY);
  return { closesAt: closesAt > now() ? closesAt : null, refusesMarketing: Boolean(row?.refusesMarketing) };
}

// Webhooks come in any order, so each of these keeps the latest.

export async function openReplyWindow({ connectionId, contactId }: Pair, at: Date): Promise<void> {
  await query(sql`
    INSERT INTO sending_rights AS rights (contact_id, connection_id, wrote_at) VALUES (${contactId}, ${connectionId}, ${at})
    ON CONFLICT (contact_id, connection_id) DO UPDATE SET wrote_at = greatest(rights.wrote_at, excluded.wrote_at)`);
}

/** With the customer's choice as it now stands. */
export const marketingChosen = step<{ contactId: number; refusesMarketing: boolean }>();

export async function noteMarketingChoice(pair: Pair, isWanted: boolean, at: Date): Promise<void> {
  const changed = await query(sql`
    INSERT INTO sending_rights AS rights (contact_id, connection_id, refuses_marketing, chose_at)
    VALUES (${pair.contactId}, ${pair.connectionId}, ${!isWanted}, date_trunc('second', ${at}::timestamptz))
    ON CONFLICT (contact_id, connection_id) DO UPDATE SET refuses_marketing = excluded.refuses_marketing, chose_at = excluded.chose_at
    WHERE rights.chose_at <= excluded.chose_at RETURNING 1`);
  if (changed.length > 0) await marketingChosen.run({ ...pair, refusesMarketing: !isWanted });
}

export async function mergeSendingRights({ kept, absorbed }: Record<'kept' | 'absorbed', { id: number }>) {
  await query(sql`
    INSERT INTO sending_rights AS rights
    SELECT ${kept.id}, connection_id, wrote_at, refuses_marketing, chose_at FROM sending_rights WHERE contact_id = ${absorbed.id}
    ON CONFLICT (contact_id, connection_id) DO UPDATE SET wrote_at = greatest(rights.wrote_at, excluded.wrote_at),
      refuses_marketing = rights.refuses_marketing OR excluded.refuses_marketing,
      chose_at = greatest(rights.chose_at, excluded.chose_at)`);
}
