import { can, neglects, type DealView, type Neglect } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { assertOwned } from '../../accounts/crud/index.ts';
import { readMembers } from '../../accounts/roles/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { notify } from '../../inbox/notifications/index.ts';
import type { Member } from '../../infra/access/index.ts';
import { allOf, anyOf, listOf, query, Sql, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, HOUR, MINUTE, now } from '../../infra/runtime/index.ts';
import {
  awaitsAnswer,
  dealColumns,
  dealsCountedFor,
  dealsVisibleTo,
  isOverdueIn,
  latestChatFor,
} from '../deals/index.ts';

const LISTED = 100;
const QUIET_AFTER = { charge: DAY, quote: 2 * DAY };
const REMINDED_AT_HOUR = 8;

async function reasonsFor(viewer: Member): Promise<Record<Neglect, Sql>> {
  const { companyId } = viewer;
  return {
    awaitsAnswer: sql`contact_id IN (SELECT contact_id FROM tickets WHERE company_id = ${companyId} AND ${awaitsAnswer(viewer)})`,
    quietCharge: sql`id IN (
      SELECT deal_id FROM customer_charges AS charge
      WHERE company_id = ${companyId} AND status IN ('pending', 'underpaid', 'expired') AND created_at < ${fromNow(-QUIET_AFTER.charge)}
        AND NOT EXISTS (SELECT FROM customer_charges WHERE deal_id = charge.deal_id AND id > charge.id))`,
    // A next step that is planned says that somebody has it in hand.
    quietQuote: sql`(offered_at < ${fromNow(-QUIET_AFTER.quote)} AND next_step_on IS NULL AND NOT EXISTS (
      SELECT FROM messages WHERE contact_id = deals.contact_id AND sent_at > ${fromNow(-QUIET_AFTER.quote)}))`,
    overdue: isOverdueIn((await readSettings(viewer)).timeZone),
  };
}

const IS_ON_THE_BOARD = sql`deals.status = 'open' AND deals.contact_id IS NOT NULL`;

export async function listNeglectedDeals(viewer: Member, { ownerId }: { ownerId?: number }) {
  await assertOwned(viewer, { ownerId });
  const reasons = await reasonsFor(viewer);
  const among = allOf(
    dealsVisibleTo(viewer),
    IS_ON_THE_BOARD,
    !!ownerId && sql`owner_id = ${ownerId}`,
    anyOf(...Object.values(reasons)),
  );
  const named = neglects.map((reason) => sql`CASE WHEN ${reasons[reason]} THEN ${reason}::text END`);
  const deals = await query<
    DealView & { ticketUuid: string | null; reasons: Neglect[]; count: number; total: string }
  >(sql`
    SELECT ${await dealColumns(viewer)}, ${latestChatFor(viewer)}, array_remove(ARRAY[${listOf(named)}], NULL) AS reasons, count, total
    FROM deals JOIN (
      SELECT id, count(*) OVER (), sum(value) OVER () AS total FROM deals WHERE ${among} ORDER BY value DESC, id LIMIT ${LISTED}) AS largest USING (id)
    ORDER BY value DESC, id`);
  return { deals, count: deals[0]?.count ?? 0, total: deals[0]?.total ?? '0' };
}

/** Each morning, tells each seller and manager whose list is not empty. */
export const remindOfNeglectedDeals = defineJob({
  kind: 'recurring',
  name: 'remindOfNeglectedDeals',
  every: 30 * MINUTE,
  async run() {
    const companies = await query<{ companyId: number }>(sql`
      SELECT id AS company_id FROM companies WHERE active AND EXISTS (SELECT FROM pipelines WHERE company_id = companies.id)`);
    for (const company of companies) {
      const { timeZone } = await readSettings(company);
      if (DateTime.fromJSDate(now(), { zone: timeZone }).hour !== REMINDED_AT_HOUR) continue;
      for (const member of await readMembers(company))
        if (can(member, 'deals.manage') && (await needsReminder(member)))
          await notify(company, [member.userId], { kind: 'neglectedDeals' });
    }
  },
});

async function needsReminder(member: Member): Promise<boolean> {
  const found = await query(sql`
    SELECT FROM deals WHERE ${dealsCountedFor(member)} AND ${IS_ON_THE_BOARD} AND ${anyOf(...Object.values(await reasonsFor(member)))}
      AND NOT EXISTS (SELECT FROM notifications WHERE user_id = ${member.userId} AND kind = 'neglectedDeals' AND created_at > ${fromNow(-12 * HOUR)})
    LIMIT 1`);
  return found.length > 0;
}
