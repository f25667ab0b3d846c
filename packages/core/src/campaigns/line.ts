import { hasFeature, type Hold } from '@balcao/contracts';
import type { Actor } from '../access/index.ts';
import { Company, companyParts, presentCompany } from '../companies/index.ts';
import { query, sql } from '../database/index.ts';
import { lapseOf } from '../dueDates/index.ts';
import { now } from '../runtime/index.ts';
import { readSettings } from '../settings/index.ts';
import { readCampaignSettings } from './campaignSettings.ts';
import { FRESH_PACE, finishingTime, limitAt, type Pace } from './pace.ts';

export type Line = Awaited<ReturnType<typeof readLine>>;

/** All that decides whether and how fast a number sends campaigns. */
export async function readLine(actor: Actor, connectionId: number | null) {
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
    hasFeature(presentCompany(company), 'useCampaigns');
  const outage: Hold | undefined = !isInGoodStanding
    ? 'company'
    : connection?.status !== 'CONNECTED'
      ? 'offline'
      : undefined;
  return { connectionId, rules, pace, outage };
}

export const holdOf = ({ outage, pace, rules }: Line): Hold | undefined =>
  outage ?? limitAt(now(), pace, rules);

/** Keeps the number's other feeders waiting. False once the connection is gone. */
export async function lockPace(connectionId: number): Promise<boolean> {
  const locked = await query(sql`
    INSERT INTO campaign_paces (connection_id) SELECT id FROM connections WHERE id = ${connectionId}
    ON CONFLICT (connection_id) DO UPDATE SET streak = campaign_paces.streak RETURNING 1`);
  return locked.length > 0;
}

export async function savePace({ connectionId, pace }: Line): Promise<void> {
  await query(sql`
    UPDATE campaign_paces SET next_at = ${pace.nextAt}, streak = ${pace.streak}, day = ${pace.day},
      sent_that_day = ${pace.sentThatDay}, last_campaign_id = ${pace.lastCampaignId}
    WHERE connection_id = ${connectionId}`);
}

/** The number's other running campaigns take turns with this one for as long as they last. */
export async function expectFinish(line: Line, count: number, from: Date | null, campaignId = 0) {
  const others = await query<{ count: number }>(sql`
    SELECT count(*) FROM campaigns JOIN campaign_shippings ON campaign_id = campaigns.id AND stage = 'waiting'
    WHERE connection_id = ${line.connectionId} AND status = 'EM_ANDAMENTO' AND campaigns.id <> ${campaignId}
    GROUP BY campaigns.id`);
  const turns = others.reduce((sum, other) => sum + Math.min(other.count, count), count);
  return finishingTime(turns, from && from > now() ? from : now(), line.pace, line.rules);
}
