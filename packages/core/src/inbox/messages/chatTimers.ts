import { query, sql } from '../../infra/database/index.ts';

/**
 * Stores after how many seconds a chat's messages disappear, 0 being never, unless something later than `at` has
 * told otherwise. What we send there follows it. A group's timer is asked of WhatsApp instead.
 */
export async function storeChatTimer(
  { connectionId, contactId }: { connectionId: number; contactId: number },
  seconds: number,
  at: Date,
): Promise<void> {
  await query(sql`
    UPDATE contacts SET timers = timers || ${JSON.stringify({ [connectionId]: { seconds, at: at.getTime() } })}
    WHERE id = ${contactId} AND coalesce((timers -> ${String(connectionId)}::text ->> 'at')::bigint, 0) <= ${at.getTime()}`);
}
