import { Ticket } from '../../inbox/tickets/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { forChange, query, sql } from '../../infra/database/index.ts';
import { signal } from '../../infra/realtime/index.ts';
import { askResponder } from './askResponder.ts';
import { dismissBot, wakeBot } from './runBot.ts';
import { runBotOnNewMessages } from './runBotOnNewMessages.ts';
import { runBotOnHoursChange } from './scheduleHoursChange.ts';

export const BOT_JOBS = [askResponder.name, runBotOnNewMessages.name, runBotOnHoursChange.name, wakeBot.name];

const HELD_JOBS_TICKETS = sql`(SELECT (payload ->> 'ticketId')::bigint FROM jobs WHERE held_due_at IS NOT NULL)`;

/** For `tickets` with their `connections`: a job of its bot is held, or one of the connection's timers runs for it. */
export const hasBotWork = sql`(tickets.id IN ${HELD_JOBS_TICKETS} OR tickets.updated_at > timers_from AND (
  expires_ticket > 0 AND tickets.status = 'open' AND last_message_from_me
  OR time_to_transfer > 0 AND tickets.status = 'pending' AND queue_id IS NULL))`;

/** For a query on `connections`. */
export const heldBotTickets = sql`
  tickets WHERE tickets.company_id = connections.company_id AND connection_id = connections.id AND ${hasBotWork}
    AND (tickets.updated_at <= bots_held_at OR tickets.id IN ${HELD_JOBS_TICKETS})`;

const isHeldOn = (id: number) => sql`held_due_at IS NOT NULL
  AND EXISTS (SELECT FROM tickets WHERE id = (payload ->> 'ticketId')::bigint AND connection_id = ${id})`;

export async function releaseBotWork(_actor: Actor, connectionId: number): Promise<void> {
  await query(sql`UPDATE jobs SET due_at = held_due_at, held_due_at = NULL WHERE ${isHeldOn(connectionId)}`);
  await query(sql`UPDATE connections SET bots_held_at = NULL WHERE id = ${connectionId}`);
  signal('jobsDue', {});
}

/** Those conversations go to people, and their timers start again only when somebody writes. */
export async function discardBotWork(_actor: Actor, connectionId: number): Promise<void> {
  const held = await query<{ id: number }>(sql`
    SELECT held.id FROM connections, LATERAL (SELECT tickets.id FROM ${heldBotTickets}) AS held WHERE connections.id = ${connectionId}`);
  const where = { id: held.map(({ id }) => id), status: 'pending' };
  for (const ticket of await Ticket.findAll({ where, order: ['id'], ...forChange })) await dismissBot(ticket);
  await query(sql`DELETE FROM jobs WHERE ${isHeldOn(connectionId)}`);
  await query(sql`
    UPDATE connections SET timers_from = greatest(timers_from, bots_held_at), bots_held_at = NULL WHERE id = ${connectionId}`);
}
