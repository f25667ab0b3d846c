// The report's figures and lines are said here once, so that a drill-down lists exactly what was counted.
import {
  DAYS_TO_WIN,
  dealFields,
  todayIn,
  type DealCriteria,
  type SalesFigure,
  type SalesGrouping,
} from '@balcao/contracts';
import { compileFilter } from '../../accounts/filters/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { contactMatches, findContact } from '../../contacts/records/index.ts';
import type { Actor, Member } from '../../infra/access/index.ts';
import { allOf, anyOf, contains, Sql, sql, storable } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { datesOf, dayOf, periodOf } from '../../reports/index.ts';
import { pipelineService } from '../pipelines/index.ts';
import { dealsCountedFor, dealsVisibleTo } from './dealVisibility.ts';

export async function openPeriod(actor: Actor, given: Pick<DealCriteria, 'days' | 'date_from' | 'date_to'>) {
  const period = periodOf(given, (await readSettings(actor)).timeZone);
  const [start, end] = [0, period.days].map((index) => dayOf(period, index).toJSDate());
  const within = (instant: Sql) => sql`(${instant} >= ${start} AND ${instant} < ${end})`;
  const payments = sql`SELECT deal_id, amount FROM deal_payments WHERE company_id = ${actor.companyId} AND ${within(sql`created_at`)}`;
  const [created, decided] = [within(sql`deals.created_at`), within(sql`deals.decided_at`)];
  const received = sql`deals.id IN (SELECT deal_id FROM (${payments}) AS payments)`;
  const figures: Record<SalesFigure, Sql> = {
    created,
    won: sql`(deals.status = 'won' AND ${decided})`,
    lost: sql`(deals.status = 'lost' AND ${decided})`,
    received,
    any: anyOf(created, decided, received),
  };
  return { dates: datesOf(period), decided, payments, figures };
}

export const lineKeys = {
  origin: sql`deals.origin || ':' || deals.origin_id`,
  seller: sql`coalesce('seller:' || deals.seller_id, 'user:' || deals.owner_id, 'former:' || deals.former_owner, '')`,
  store: sql`coalesce(deals.store_id::text, '')`,
  daysToWin: sql`(width_bucket(date_part('day', deals.decided_at - deals.created_at), ${DAYS_TO_WIN.slice(1)}::float8[]))::text`,
  reason: sql`fold(deals.lost_reason)`,
};

function inLine(by: SalesGrouping, key: string): Sql {
  if (by === 'product')
    return key ? sql`deals.items @> ${JSON.stringify(storable([{ name: key }]))}` : sql`deals.items = '[]'`;
  if (by !== 'stage') return sql`${lineKeys[by]} = ${key}`;
  if (key === 'won') return sql`deals.status = 'won'`;
  return sql`(deals.status = 'won' OR deals.visited_stage_ids && ARRAY(
    SELECT later.id FROM stages JOIN stages AS later USING (pipeline_id) WHERE stages.id::text = ${key} AND later.place >= stages.place))`;
}

export const daysInStage = (): Sql => sql`greatest(date_part('day', ${now()} - deals.stage_since), 0)::int`;

export const isOverdueIn = (timeZone: string): Sql =>
  sql`(deals.status = 'open' AND deals.next_step_on < ${todayIn(timeZone, now())}::date) IS TRUE`;

/** A condition on `customer_charges`. */
const AWAITS_PAYMENT = sql`code <> '' AND (status = 'pending' OR status = 'underpaid' AND NOT EXISTS (
  SELECT FROM customer_charges AS later WHERE later.deal_id = customer_charges.deal_id AND later.id > customer_charges.id))`;

export async function dealsMeeting(
  viewer: Member,
  criteria: DealCriteria,
  { evenWithoutContact = false } = {},
): Promise<Sql> {
  const { searchParam, filter, externalId, contactId, pipelineId, figure, by, key = '' } = criteria;
  if (contactId) await findContact(viewer, contactId);
  if (pipelineId) await pipelineService.find(viewer, pipelineId);
  return allOf(
    figure
      ? allOf(dealsCountedFor(viewer), (await openPeriod(viewer, criteria)).figures[figure])
      : allOf(dealsVisibleTo(viewer), !evenWithoutContact && sql`deals.contact_id IS NOT NULL`),
    by && inLine(by, key),
    !!externalId && sql`deals.external_id = ${externalId}`,
    !!contactId && sql`deals.contact_id = ${contactId}`,
    !!pipelineId && sql`deals.pipeline_id = ${pipelineId}`,
    !!searchParam &&
      anyOf(
        contains(sql`deals.title`, searchParam),
        sql`deals.contact_id IN (SELECT id FROM contacts WHERE company_id = ${viewer.companyId} AND ${contactMatches(searchParam)})`,
      ),
    filter &&
      (await compileFilter(viewer, filter, dealFields, {
        owner: sql`deals.owner_id`,
        store: sql`deals.store_id`,
        stage: sql`deals.stage_id`,
        status: sql`deals.status`,
        origin: sql`deals.origin`,
        originName: sql`deals.origin_name`,
        value: sql`deals.value`,
        product: sql`(SELECT string_agg(item ->> 'name', ' ') FROM jsonb_array_elements(deals.items) AS item)`,
        daysInStage: daysInStage(),
        overdue: sql`(${isOverdueIn((await readSettings(viewer)).timeZone)})`,
        unpaidCharge: sql`EXISTS (SELECT FROM customer_charges WHERE deal_id = deals.id AND ${AWAITS_PAYMENT})`,
        lostReason: sql`deals.lost_reason`,
        createdAt: sql`deals.created_at`,
        decidedAt: sql`deals.decided_at`,
      })),
  );
}

export const dealColumnsOfContact = (exists: (statement: Sql) => Sql) => ({
  dealStage: {
    hasAnyOf: (ids?: unknown[]) =>
      exists(
        sql`SELECT FROM deals WHERE contact_id = contacts.id AND status = 'open' AND ${allOf(ids && sql`stage_id = ANY(${ids})`)}`,
      ),
  },
  boughtAt: {
    latestIsFrom: (instant?: Date) =>
      exists(
        sql`SELECT FROM deals WHERE contact_id = contacts.id AND status = 'won' AND ${allOf(instant && sql`decided_at >= ${instant}`)}`,
      ),
  },
  unpaidCharge: exists(
    sql`SELECT FROM customer_charges WHERE contact_id = contacts.id AND ${AWAITS_PAYMENT}`,
  ),
});
