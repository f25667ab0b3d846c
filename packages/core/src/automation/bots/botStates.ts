import type { Ticket } from '../../inbox/tickets/index.ts';
import { query, sql, storable, type Sql } from '../../infra/database/index.ts';
import { initialState, type BotState } from '../engine/index.ts';

/** A ticket that no customer opened has no bot. */
export async function readBotState({
  id,
  status,
  queueId,
}: Ticket): Promise<{ state: BotState; heardUpTo: number }> {
  const [stored] = await query<{ state: BotState; heardUpTo: number }>(
    sql`SELECT state, heard_up_to FROM bot_states WHERE ticket_id = ${id}`,
  );
  const known = { ...stored?.state, queueId, hasAgent: status === 'open' };
  return {
    state: initialState(status === 'closed' ? 'closed' : 'people', known),
    heardUpTo: stored?.heardUpTo ?? 0,
  };
}

/** With `hasHeardAll`, what the customer has written so far is never given to the bot. */
export async function writeBotState(
  { companyId, id }: Ticket,
  state: BotState,
  hasHeardAll = false,
): Promise<void> {
  await query(sql`
    INSERT INTO bot_states (company_id, ticket_id, state, heard_up_to)
    VALUES (${companyId}, ${id}, ${JSON.stringify(storable(state))},
      (SELECT coalesce(max(id), 0) FROM messages WHERE ${hasHeardAll} AND ticket_id = ${id}))
    ON CONFLICT (ticket_id) DO UPDATE
    SET state = excluded.state, heard_up_to = greatest(bot_states.heard_up_to, excluded.heard_up_to)`);
}

/** For a statement on `tickets`: whether its bot has done anything since then, or has something planned. */
export const hasBotActedSince = (instant: Date): Sql => sql`(chatbot AND EXISTS (
  SELECT FROM bot_states WHERE ticket_id = tickets.id
    AND greatest((state ->> 'actedAt')::float8, (state ->> 'wakeAt')::float8) > ${instant.getTime()}))`;
