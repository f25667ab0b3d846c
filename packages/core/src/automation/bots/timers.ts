import { runAction, Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { defineJob, logAndSkipOnError } from '../../infra/jobs/index.ts';
import { now, SECOND } from '../../infra/runtime/index.ts';
import { sendAsBot } from './perform.ts';
import { areBotsAllowed } from './readRules.ts';
import { isOutOfReach } from './socialChannels.ts';

const EVERY = 10 * SECOND;
const AT_A_TIME = 200;

/** Locks the tickets that have not changed for their connection's `minutes`, and gives each with `value`. */
async function lockIdle<Value>(minutes: Sql, condition: Sql, value: Sql): Promise<[Ticket, Value][]> {
  const due = await query<{ id: number; value: Value }>(sql`
    SELECT tickets.id, ${value} AS value
    FROM connections JOIN tickets ON tickets.company_id = connections.company_id AND connection_id = connections.id
    WHERE ${minutes} > 0 AND ${condition} AND NOT is_snoozed AND tickets.updated_at > greatest(timers_from, bots_held_at)
      AND tickets.updated_at <= ${now()}::timestamptz - ${minutes} * interval '1 minute'
    LIMIT ${AT_A_TIME} FOR NO KEY UPDATE OF tickets SKIP LOCKED`);
  const values = new Map(due.map((row) => [row.id, row.value]));
  const tickets = await Ticket.findAll({ where: { id: [...values.keys()] } });
  return tickets.map((ticket) => [ticket, values.get(ticket.id) as Value]);
}

/** `timeToTransfer`: a customer who never chose a queue must still reach somebody. */
export const routeUnqueuedTickets = defineJob({
  kind: 'recurring',
  name: 'routeUnqueuedTickets',
  every: EVERY,
  async run() {
    const undecided = sql`tickets.status = 'pending' AND origin <> 'history' AND queue_id IS NULL AND transfer_queue_id IS NOT NULL`;
    for (const [ticket, queueId] of await lockIdle<number>(
      sql`time_to_transfer`,
      undecided,
      sql`transfer_queue_id`,
    ))
      await logAndSkipOnError(ticket.id, () =>
        runAction(systemOf(ticket), 'ticket.assign', ticket, { queueId }),
      );
  },
});

/** `expiresTicket`. A customer who is waiting for a person is never closed on, whatever a bot has told them. */
export const closeInactiveTickets = defineJob({
  kind: 'recurring',
  name: 'closeInactiveTickets',
  every: EVERY,
  async run() {
    const person = (columns: Sql) => sql`(SELECT ${columns} FROM contacts WHERE contacts.id = contact_id)`;
    const inactive = sql`tickets.status = 'open' AND last_message_from_me AND waiting_since IS NULL AND ${person(sql`NOT is_group`)}`;
    const farewell = person(sql`CASE WHEN is_blocked THEN '' ELSE expires_inactive_message END`);
    for (const [ticket, text] of await lockIdle<string>(sql`expires_ticket`, inactive, farewell)) {
      await logAndSkipOnError(ticket.id, async () => {
        if ((await areBotsAllowed(systemOf(ticket))) && !(await isOutOfReach(ticket)))
          await sendAsBot(ticket, text);
        await runAction(systemOf(ticket), 'ticket.resolve', ticket, {});
      });
    }
  },
});
