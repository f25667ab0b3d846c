import type { Actor } from '../access/index.ts';
import { forChange, query, sql } from '../database/index.ts';
import { dropJobs, type Job } from '../jobs/index.ts';
import { fromNow, MINUTE, now, SECOND } from '../runtime/index.ts';
import { Campaign } from './Campaign.ts';
import { campaignService } from './campaignService.ts';
import { hasLostItsTemplate } from './drafts.ts';
import { FEEDING, planFeeding } from './jobs.ts';
import { holdOf, lockPace, readLine, savePace, type Line } from './line.ts';
import { paceAfter } from './pace.ts';
import { countQueued, isBeingRefused, withdrawQueued } from './queued.ts';
import { ship } from './ship.ts';
import { Shipping } from './Shipping.ts';
import { stopCampaign } from './transitions.ts';

/** Fewer than the conversations that a number sends in at once, so an agent's reply always finds a place. */
const QUEUED_AT_MOST = 5;
/** Bounds a round that meets only people who are skipped. */
const TURNS_A_ROUND = 25;

/**
 * Puts a number's next few recipients in its outbox. A round runs whenever one of them leaves, and each plans
 * the next in place of all that were planned, so a number has one feeder however often it is woken.
 */
export const feedCampaigns: Job<{ connectionId: number }> = {
  ...FEEDING,
  async run(actor, { connectionId }) {
    if (!(await lockPace(connectionId))) return;
    await dropJobs(actor, FEEDING, { connectionId });
    const campaigns = await lockUnrefused(actor, connectionId);
    if (campaigns.length === 0) return;

    const line = await readLine(actor, connectionId);
    const ids = campaigns.map(({ id }) => id);
    // Left in the outbox they would leave regardless, or expire after a day offline.
    if (line.outage) await withdrawQueued(ids);
    const hasMore =
      !line.outage && (await feed(actor, line, campaigns, QUEUED_AT_MOST - (await countQueued(ids))));
    await savePace(line);

    let isDone = true;
    for (const campaign of campaigns) if (!(await finishIfDone(actor, campaign))) isDone = false;
    if (!isDone) await planFeeding(actor, connectionId, hasMore ? now() : nextRoundOf(line));
  },
};

/** Those that are running, and finished ones that owe a late "yes" its message. Pauses any that WhatsApp is refusing. */
async function lockUnrefused(actor: Actor, connectionId: number): Promise<Campaign[]> {
  const busy = await query<{ id: number }>(sql`
    SELECT id FROM campaigns WHERE connection_id = ${connectionId}
      AND (status = 'EM_ANDAMENTO' OR status = 'FINALIZADA' AND (
        EXISTS (SELECT FROM campaign_shippings WHERE campaign_id = campaigns.id AND stage = 'confirmed')
        OR EXISTS (SELECT FROM campaign_shippings WHERE campaign_id = campaigns.id AND ack = 0)))`);
  const where = { id: busy.map(({ id }) => id), status: ['EM_ANDAMENTO', 'FINALIZADA'] };
  const unrefused = [];
  for (const campaign of await Campaign.findAll({ where, order: ['id'], ...forChange })) {
    if (
      campaign.status === 'EM_ANDAMENTO' &&
      ((await isBeingRefused(campaign)) || (await hasLostItsTemplate(campaign)))
    ) {
      await stopCampaign(campaign, { isPaused: true });
      await campaignService.announce(actor, campaign.id);
    } else unrefused.push(campaign);
  }
  return unrefused;
}

/** True when it stopped with room to spare and people left. */
async function feed(actor: Actor, line: Line, campaigns: Campaign[], room: number): Promise<boolean> {
  for (let turn = 0; turn < TURNS_A_ROUND; turn++) {
    if (room <= 0) return false;
    // Whoever has just said yes is waiting for it, so that message keeps no pace.
    const isDue = !holdOf(line) && Number(line.pace.nextAt) <= now().getTime();
    const next =
      (await nextIn(campaigns, 'confirmed', line)) ?? (isDue && (await nextIn(campaigns, 'waiting', line)));
    if (!next) return false;

    const isFirstContact = next.shipping.stage === 'waiting';
    if (!(await ship(actor, next.campaign, next.shipping, line))) continue;
    room--;
    if (isFirstContact)
      line.pace = { ...paceAfter(now(), line.pace, line.rules), lastCampaignId: next.campaign.id };
  }
  return true;
}

/** The campaigns of a number take turns. */
async function nextIn(campaigns: Campaign[], stage: Shipping['stage'], { pace }: Line) {
  const hasHadTurn = ({ id }: Campaign) => Number(id <= pace.lastCampaignId);
  for (const campaign of campaigns.toSorted((a, b) => hasHadTurn(a) - hasHadTurn(b))) {
    const shipping = await Shipping.findOne({ where: { campaignId: campaign.id, stage }, order: ['id'] });
    if (shipping) return { campaign, shipping };
  }
  return undefined;
}

async function finishIfDone(actor: Actor, campaign: Campaign): Promise<boolean> {
  for (const left of [{ stage: 'waiting' }, { stage: 'confirmed' }, { ack: 0 }] as const) {
    if (await Shipping.findOne({ where: { campaignId: campaign.id, ...left }, order: ['id'] })) return false;
  }
  if (campaign.status === 'EM_ANDAMENTO') {
    await campaign.update({ status: 'FINALIZADA', completedAt: now() });
    await campaignService.announce(actor, campaign.id);
  }
  return true;
}

function nextRoundOf(line: Line): Date {
  const hold = holdOf(line);
  const { nextAt } = line.pace;
  if (hold && hold !== 'offline') return fromNow(MINUTE);
  return !hold && nextAt && nextAt > now() ? nextAt : fromNow(3 * SECOND);
}
