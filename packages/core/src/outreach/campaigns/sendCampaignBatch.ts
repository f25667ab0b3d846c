import type { PauseReason } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { forChange, query, sql } from '../../infra/database/index.ts';
import { defineJob, dropJobs, scheduleJob } from '../../infra/jobs/index.ts';
import { fromNow, MINUTE, now, SECOND } from '../../infra/runtime/index.ts';
import { Campaign } from './Campaign.ts';
import { CampaignRecipient } from './CampaignRecipient.ts';
import { campaignService } from './campaignService.ts';
import { hasLostItsTemplate } from './drafts.ts';
import { hasUnknownVariable } from './ownVariables.ts';
import { paceAfter, QUEUED_AT_MOST } from './pace.ts';
import { countQueued, isBeingRefused, withdrawQueued } from './queued.ts';
import { holdOf, lockPace, readSendingLimits, savePace, type SendingLimits } from './sendingLimits.ts';
import { sendToRecipient } from './sendToRecipient.ts';
import { stopCampaign } from './stopCampaign.ts';

/** Bounds a round that meets only people who are skipped. */
const TURNS_A_ROUND = 25;

/**
 * Puts a number's next few recipients in its outbox. A round runs whenever one of them leaves, and each plans
 * the next in place of all that were planned, so a number has one feeder however often it is woken.
 */
export const sendCampaignBatch = defineJob<{ connectionId: number }>({
  kind: 'oneOff',
  name: 'sendCampaignBatch',
  async run(actor, { connectionId }) {
    if (!(await lockPace(connectionId))) return;
    await dropJobs(actor, sendCampaignBatch, { connectionId });
    const campaigns = await lockUnrefused(actor, connectionId);
    if (campaigns.length === 0) return;

    const limits = await readSendingLimits(actor, connectionId);
    const ids = campaigns.map(({ id }) => id);
    // Left in the outbox they would leave regardless, or expire after a day offline.
    if (limits.outage) await withdrawQueued(ids);
    const hasMore =
      !limits.outage && (await feed(actor, limits, campaigns, QUEUED_AT_MOST - (await countQueued(ids))));
    await savePace(limits);

    let isDone = true;
    for (const campaign of campaigns) if (!(await finishIfDone(actor, campaign))) isDone = false;
    if (!isDone) await scheduleCampaignBatch(actor, connectionId, hasMore ? now() : nextRoundOf(limits));
  },
});

/** Those that are running, and finished ones that owe a late "yes" its message. Pauses any that must not go on. */
async function lockUnrefused(actor: Actor, connectionId: number): Promise<Campaign[]> {
  const busy = await query<{ id: number }>(sql`
    SELECT id FROM campaigns WHERE connection_id = ${connectionId}
      AND (status = 'EM_ANDAMENTO' OR status = 'FINALIZADA' AND (
        EXISTS (SELECT FROM campaign_shippings WHERE campaign_id = campaigns.id AND stage = 'confirmed')
        OR EXISTS (SELECT FROM campaign_shippings WHERE campaign_id = campaigns.id AND ack = 0)))`);
  const where = { id: busy.map(({ id }) => id), status: ['EM_ANDAMENTO', 'FINALIZADA'], isHeld: false };
  const unrefused = [];
  for (const campaign of await Campaign.findAll({ where, order: ['id'], ...forChange })) {
    const reason = campaign.status === 'EM_ANDAMENTO' && (await reasonToPause(campaign));
    if (reason) {
      await stopCampaign(campaign, reason);
      await campaignService.announce(actor, campaign.id);
    } else unrefused.push(campaign);
  }
  return unrefused;
}

async function reasonToPause(campaign: Campaign): Promise<PauseReason | undefined> {
  if (await isBeingRefused(campaign)) return 'refusals';
  if (await hasLostItsTemplate(campaign)) return 'template';
  return (await hasUnknownVariable(campaign)) ? 'variable' : undefined;
}

/** True when it stopped with room to spare and people left. */
async function feed(
  actor: Actor,
  limits: SendingLimits,
  campaigns: Campaign[],
  room: number,
): Promise<boolean> {
  for (let turn = 0; turn < TURNS_A_ROUND; turn++) {
    if (room <= 0) return false;
    // Whoever has just said yes is waiting for it, so that message keeps no pace.
    const isDue = !holdOf(limits) && Number(limits.pace.nextAt) <= now().getTime();
    const next =
      (await nextIn(campaigns, 'confirmed', limits)) ??
      (isDue && (await nextIn(campaigns, 'waiting', limits)));
    if (!next) return false;

    const isFirstContact = next.recipient.stage === 'waiting';
    if (!(await sendToRecipient(actor, next.campaign, next.recipient, limits))) continue;
    room--;
    if (isFirstContact)
      limits.pace = { ...paceAfter(now(), limits.pace, limits.rules), lastCampaignId: next.campaign.id };
  }
  return true;
}

/** The campaigns of a number take turns. Whoever was refused before goes last, or they could pause it for ever. */
async function nextIn(campaigns: Campaign[], stage: CampaignRecipient['stage'], { pace }: SendingLimits) {
  const hasHadTurn = ({ id }: Campaign) => Number(id <= pace.lastCampaignId);
  for (const campaign of campaigns.toSorted((a, b) => hasHadTurn(a) - hasHadTurn(b))) {
    const where = { campaignId: campaign.id, stage };
    const first = await CampaignRecipient.findOne({ where, order: ['id'] });
    const fresh = first?.isRetry
      ? await CampaignRecipient.findOne({ where: { ...where, isRetry: false }, order: ['id'] })
      : null;
    if (first) return { campaign, recipient: fresh ?? first };
  }
  return undefined;
}

async function finishIfDone(actor: Actor, campaign: Campaign): Promise<boolean> {
  for (const left of [{ stage: 'waiting' }, { stage: 'confirmed' }, { ack: 0 }] as const) {
    if (await CampaignRecipient.findOne({ where: { campaignId: campaign.id, ...left }, order: ['id'] }))
      return false;
  }
  if (campaign.status === 'EM_ANDAMENTO') {
    await campaign.update({ status: 'FINALIZADA', completedAt: now() });
    await campaignService.announce(actor, campaign.id);
  }
  return true;
}

function nextRoundOf(limits: SendingLimits): Date {
  const hold = holdOf(limits);
  const { nextAt } = limits.pace;
  if (hold && hold !== 'offline') return fromNow(MINUTE);
  return !hold && nextAt && nextAt > now() ? nextAt : fromNow(3 * SECOND);
}

export async function scheduleCampaignBatch(
  actor: Actor,
  connectionId: number | null,
  at?: Date,
): Promise<void> {
  if (connectionId !== null) await scheduleJob(actor, sendCampaignBatch, { connectionId }, at);
}
