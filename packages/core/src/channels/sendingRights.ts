import { identifier, query, sql } from '../database/index.ts';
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
  const [row] = await query<{ wroteAt: Date | null; refusesMarketing: boolean | null }>(sql`
    SELECT wrote_at, marketing_stopped_at >= coalesce(marketing_resumed_at, '-infinity') AS refuses_marketing
    FROM sending_rights WHERE contact_id = ${contactId} AND connection_id = ${connectionId}`);
  const closesAt = new Date(Number(row?.wroteAt ?? 0) + DAY);
  return { closesAt: closesAt > now() ? closesAt : null, refusesMarketing: Boolean(row?.refusesMarketing) };
}

export const openReplyWindow = (pair: Pair, at: Date): Promise<void> => keepLatest(pair, 'wrote_at', at);

/** With the customer's choice as it now stands. */
export const marketingChosen = step<{ contactId: number; refusesMarketing: boolean }>();

export async function noteMarketingChoice(pair: Pair, isWanted: boolean, at: Date): Promise<void> {
  await keepLatest(pair, isWanted ? 'marketing_resumed_at' : 'marketing_stopped_at', at);
  await marketingChosen.run({ ...pair, ...(await readSendingRights(pair)) });
}

/** Webhooks come in any order. */
async function keepLatest({ connectionId, contactId }: Pair, name: string, at: Date): Promise<void> {
  const column = identifier(name);
  await query(sql`
    INSERT INTO sending_rights (contact_id, connection_id, ${column}) VALUES (${contactId}, ${connectionId}, ${at})
    ON CONFLICT (contact_id, connection_id) DO UPDATE SET ${column} = greatest(sending_rights.${column}, excluded.${column})`);
}

export async function mergeSendingRights({ kept, absorbed }: Record<'kept' | 'absorbed', { id: number }>) {
  await query(sql`
    INSERT INTO sending_rights AS rights
    SELECT ${kept.id}, connection_id, wrote_at, marketing_stopped_at, marketing_resumed_at
    FROM sending_rights WHERE contact_id = ${absorbed.id}
    ON CONFLICT (contact_id, connection_id) DO UPDATE SET wrote_at = greatest(rights.wrote_at, excluded.wrote_at),
      marketing_stopped_at = greatest(rights.marketing_stopped_at, excluded.marketing_stopped_at),
      marketing_resumed_at = greatest(rights.marketing_resumed_at, excluded.marketing_resumed_at)`);
}
