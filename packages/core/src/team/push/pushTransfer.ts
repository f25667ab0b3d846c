import { describeTransfer, isHandedTo } from '@balcao/contracts';
import { featuresInUse } from '../../accounts/companies/index.ts';
import {
  timelineColumns,
  viewTicket,
  type TicketChange,
  type TimelineView,
} from '../../inbox/tickets/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { pushAbout } from './pushAbout.ts';

export async function scheduleTransferPush({ ticket: { companyId, id } }: TicketChange): Promise<void> {
  if ((await featuresInUse(companyId)).push) await scheduleJob({ companyId }, pushTransfer, { ticketId: id });
}

export const pushTransfer = defineJob<{ ticketId: number }>({
  kind: 'external',
  name: 'pushTransfer',
  atOnce: 4,
  perCompany: 2,
  tries: 1,
  async run(_actor, { ticketId }, signal) {
    const [entry] = await query<TimelineView>(sql`
      SELECT ${timelineColumns} FROM ticket_events
      WHERE ticket_id = ${ticketId} AND kind IN ('transferred', 'reopened') ORDER BY id DESC LIMIT 1`);
    if (!entry) return;
    await pushAbout(
      await viewTicket(ticketId),
      (userId, language) => isHandedTo(entry, userId) && describeTransfer(entry, language),
      signal,
    );
  },
});
