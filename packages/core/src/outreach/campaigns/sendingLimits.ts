import { hasFeature, type Hold } from '@balcao/contracts';
import { Company, companyParts, presentCompany } from '../../accounts/companies/index.ts';
import { lapseOf } from '../../accounts/dueDates/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { finishingTime, FRESH_PACE, limitAt, MESSAGE_TIME, type Pace } from './pace.ts';
import { readCampaignSettings } from './readSettings.ts';

export type SendingLimits = Awaited<ReturnType<typeof readSendingLimits>>;

/** All that decides whether and how fast a number sends campaigns and follow-ups. */
export async function readSendingLimits(
  actor: Actor,
  connectionId: number | null,
  { needsCampaigns = true } = {},
) {
  const { timeZone } = await readSettings(actor);
  const [pace = FRESH_PACE] = await query<Pace>(
    sql`SELECT * FROM campaign_paces WHERE connection_id = ${connectionId}`,
  );
  const [connection] = await query<{ status: string; dailyLimit: number | null }>(
    sql`SELECT status, daily_limit FROM connections WHERE id = ${connectionId}`,
  );
  const settings = await readCampaignSettings(actor);
  const caps = [settings.dailyCap, connection?.dailyLimit].filter((cap) => typeof cap === 'number');
  const rules = { ...settings, dailyCap: caps.length > 0 ? Math.min(...caps) : null, timeZone };
  const company = await Company.findByPk(actor.companyId, { include: companyParts });
  const isInGoodStanding =
    company?.active &&
    !lapseOf({ dueDate: company.dueDate, timeZone }) &&
    (!needsCampaigns || hasFeature(presentCompany(company), 'useCampaigns'));
  const outage: Hold | undefined = !isInGoodStanding
    ? 'company'
    : connection?.status !== 'CONNECTED'
      ? 'offline'
      : undefined;
  return { connectionId, rules, pace, outage };
}

export const holdOf = ({ outage, pace, rules }: SendingLimits): Hold | undefined =>
  outage ?? limitAt(now(), pace, rules);

/** Keeps the number's other feeders waiting. False once the connection is gone. */
export async function lockPace(connectionId: number): Promise<boolean> {
  const locked = await query(sql`
    INSERT INTO campaign_paces (connection_id) SELECT id FROM connections WHERE id = ${connectionId}
    ON CONFLICT (connection_id) DO UPDATE SET streak = campaign_paces.streak RETURNING 1`);
  return locked.length > 0;
}

export async function savePace({ connectionId, pace }: SendingLimits): Promise<void> {
  await query(sql`
    UPDATE campaign_paces SET next_at = ${pace.nextAt}, streak = ${pace.streak}, day = ${pace.day},
      sent_that_day = ${pace.sentThatDay}, last_campaign_id = ${pace.lastCampaignId}
    WHERE connection_id = ${connectionId}`);
}

/** The number's other running campaigns take turns with this one for as long as they last. */
export async function expectFinish(
  limits: SendingLimits,
  { count, parts }: { count: number; parts: number },
  from: Date | null,
  campaignId = 0,
) {
  const others = await query<{ count: number }>(sql`
    SELECT count(*) FROM campaigns JOIN campaign_shippings ON campaign_id = campaigns.id AND stage = 'waiting'
    WHERE connection_id = ${limits.connectionId} AND status = 'EM_ANDAMENTO' AND campaigns.id <> ${campaignId}
    GROUP BY campaigns.id`);
  const turns = others.reduce((sum, other) => sum + Math.min(other.count, count), count);
  const last = finishingTime(turns, from && from > now() ? from : now(), limits.pace, limits.rules, parts);
  return last && new Date(last.getTime() + parts * MESSAGE_TIME);
}
