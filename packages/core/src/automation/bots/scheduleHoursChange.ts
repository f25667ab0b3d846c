import { systemOf } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import type { EventInfo } from '../../infra/events/index.ts';
import { defineJob, scheduleJobs } from '../../infra/jobs/index.ts';
import { lockTicketIfExists, runBotOrHandOff } from './runBot.ts';

/** Customers who wait for opening time may not have to any more. */
export async function scheduleHoursChange(_change: object, { actor }: EventInfo): Promise<void> {
  const waiting = await query<{ ticketId: number }>(sql`
    SELECT ticket_id FROM tickets JOIN bot_states ON ticket_id = tickets.id
    WHERE tickets.company_id = ${actor.companyId} AND status = 'pending' AND chatbot AND state ->> 'wakeAt' IS NOT NULL`);
  if (waiting.length > 0) await scheduleJobs(systemOf(actor), runBotOnHoursChange, waiting);
}

export const runBotOnHoursChange = defineJob<{ ticketId: number }>({
  kind: 'oneOff',
  name: 'runBotOnHoursChange',
  async run(_actor, { ticketId }) {
    const ticket = await lockTicketIfExists(ticketId);
    if (ticket?.chatbot) await runBotOrHandOff(ticket, [{ type: 'hoursChanged' }]);
  },
});
