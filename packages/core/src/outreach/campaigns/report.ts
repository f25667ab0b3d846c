import { outcomes, SHIPPINGS_SHOWN, type ListQuery, type Outcome, type shipping } from '@balcao/contracts';
import type { z } from 'zod';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { allOf, anyOf, contains, query, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { audienceOf, IS_REACHED } from './audience.ts';
import { campaignService } from './campaignService.ts';
import { countParts } from './compose.ts';
import { IS_HELD } from './heldRecipients.ts';
import { pageOf } from './pageOf.ts';
import { expectFinish, holdOf, readSendingLimits } from './sendingLimits.ts';

export type RecipientView = z.input<typeof shipping>;

const FITS: Record<Outcome, Sql> = {
  optedOut: sql`opted_out_at IS NOT NULL`,
  held: IS_HELD,
  failed: sql`NOT ${IS_HELD}`,
  declined: sql`stage = 'declined' AND opted_out_at IS NULL`,
  asked: sql`stage = 'asked' AND ack > 0`,
  waiting: sql`(stage IN ('waiting', 'confirmed') OR ack = 0)`,
  replied: sql`replied_at IS NOT NULL`,
  read: sql`stage = 'sent' AND ack >= 3`,
  delivered: sql`stage = 'sent' AND ack >= 2`,
  sent: sql`stage = 'sent' AND ack >= 1`,
};

const eachOutcome = (piece: (outcome: Outcome) => Sql) =>
  outcomes.reduce((all, outcome) => sql`${all} ${piece(outcome)}`, sql``);

export const OUTCOME: Sql = sql`CASE ${eachOutcome((outcome) => sql`WHEN ${FITS[outcome]} THEN ${outcome}::text`)} END`;

const columns = sql`
  id, name, number, failure, confirmation_requested_at, confirmed_at, delivered_at, replied_at,
  ${OUTCOME} AS outcome`;

export const recipientsWhere = (condition: Sql, limit?: number): Promise<RecipientView[]> =>
  query(sql`SELECT ${columns} FROM campaign_shippings WHERE ${condition} ORDER BY id LIMIT ${limit}`);

export async function showCampaign(actor: UserActor, id: number) {
  const campaign = await campaignService.show(actor, id);
  const contacts = await query<{ name: string; number: string; isWhatsappValid: boolean }>(sql`
    SELECT name, number, is_whatsapp_valid IS true AS is_whatsapp_valid FROM contact_list_items
    WHERE contact_list_id = ${campaign.contactListId} ORDER BY id LIMIT ${SHIPPINGS_SHOWN}`);
  const list = campaign.contactList;
  return {
    ...campaign,
    shipping: await recipientsWhere(sql`campaign_id = ${id}`, SHIPPINGS_SHOWN),
    contactList: list?.id ? { id: list.id, name: list.name, contacts } : null,
  };
}

export async function readCampaignReport(actor: UserActor, id: number) {
  const campaign = await campaignService.find(actor, id);
  const { status, startedAt, scheduledAt, connectionId } = campaign;
  const { counts, ...fixed } = await queryOne<{
    total: number;
    valid: number;
    counts: Record<Outcome, number>;
  }>(sql`
    SELECT count(*) AS total, count(*) FILTER (WHERE failure IS DISTINCT FROM 'ERR_WAPP_INVALID_CONTACT') AS valid,
      '{}'::jsonb ${eachOutcome((outcome) => sql`|| jsonb_build_object(${outcome}::text, count(*) FILTER (WHERE ${FITS[outcome]}))`)} AS counts
    FROM campaign_shippings WHERE campaign_id = ${id}`);
  const { total, valid, ...foreseen } = startedAt
    ? fixed
    : await queryOne<typeof fixed>(sql`
        SELECT count(*) AS total, count(*) FILTER (WHERE is_valid) AS valid, count(*) FILTER (WHERE ${IS_REACHED}) AS waiting,
          count(*) FILTER (WHERE is_valid AND has_opted_out) AS opted_out
        FROM ${await audienceOf(campaign)}`);
  Object.assign(counts, foreseen);

  const line = await readSendingLimits(actor, connectionId);
  const isRunning = status === 'EM_ANDAMENTO';
  const hasEnd = !campaign.isHeld && (status === 'PROGRAMADA' || (isRunning && !line.outage));
  const load = { count: counts.waiting, parts: await countParts(campaign) };
  return {
    campaign: campaignService.present(actor, campaign),
    total,
    valid,
    counts,
    hold: campaign.isHeld ? ('restore' as const) : (isRunning && holdOf(line)) || null,
    finishesAt: hasEnd ? await expectFinish(line, load, scheduledAt, id) : null,
  };
}

export async function listCampaignRecipients(
  actor: Actor,
  id: number,
  { searchParam, pageNumber, outcome }: ListQuery & { outcome?: Outcome },
) {
  await campaignService.find(actor, id);
  const matching = allOf(
    sql`campaign_id = ${id}`,
    outcome && FITS[outcome],
    !!searchParam && anyOf(contains(sql`name`, searchParam), contains(sql`number`, searchParam)),
  );
  return pageOf<RecipientView>(columns, sql`campaign_shippings WHERE ${matching}`, sql`id`, pageNumber);
}
