import { systemOf, type Actor, type UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { scheduleJob } from '../../infra/jobs/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { Campaign } from './Campaign.ts';
import { changeCampaign } from './campaignService.ts';
import { assertComplete, assertSendable } from './drafts.ts';
import { requeueHeld } from './heldRecipients.ts';
import { clearPauseAlert } from './pauseAlert.ts';
import { requeueRefused } from './queued.ts';
import { scheduleCampaignBatch } from './sendCampaignBatch.ts';
import { startDueCampaign } from './startDueCampaign.ts';
import { stopCampaign } from './stopCampaign.ts';

export const startCampaign = (actor: UserActor, id: number) =>
  changeCampaign(actor, id, (campaign) => run(actor, campaign, now()));

/** One that was cancelled before its time waits for that time again. */
export const restartCampaign = (actor: UserActor, id: number) =>
  changeCampaign(actor, id, (campaign) => run(actor, campaign, campaign.scheduledAt));

/** A finished one may still be waiting for answers to its confirmation, and is then withdrawn. */
export const cancelCampaign = (actor: UserActor, id: number) =>
  changeCampaign(actor, id, async (campaign) => {
    if (campaign.status === 'FINALIZADA' && !campaign.confirmation)
      throw new AppError('ERR_CAMPAIGN_FINISHED');
    await stopCampaign(campaign);
  });

/** A finished campaign runs again for them. A stopped one stays stopped. */
export const releaseHeldRecipients = (actor: UserActor, id: number) =>
  changeCampaign(actor, id, async (campaign) => {
    if (!(await requeueHeld(campaign)) || campaign.status === 'CANCELADA') return;
    await assertSendable(campaign);
    await campaign.update({ status: 'EM_ANDAMENTO', completedAt: null });
    await scheduleCampaignBatch(actor, campaign.connectionId);
  });

async function run(actor: Actor, campaign: Campaign, scheduledAt: Date | null): Promise<void> {
  if (campaign.status === 'EM_ANDAMENTO') return;
  if (campaign.status === 'FINALIZADA') throw new AppError('ERR_CAMPAIGN_FINISHED');
  await assertComplete(campaign);
  await clearPauseAlert(campaign);
  if (campaign.startedAt) {
    await requeueRefused(campaign);
    await campaign.update({ status: 'EM_ANDAMENTO', pauseReason: null, resumedAt: now(), completedAt: null });
    await scheduleCampaignBatch(actor, campaign.connectionId);
  } else {
    // The worker fixes the audience, so that the answer does not wait for a long list.
    await startAt(campaign, scheduledAt);
  }
}

export async function startAt(campaign: Campaign, time: Date | null): Promise<void> {
  const scheduledAt = time && time > now() ? time : now();
  await campaign.update({ status: 'PROGRAMADA', pauseReason: null, scheduledAt });
  await scheduleJob(systemOf(campaign), startDueCampaign, { campaignId: campaign.id }, scheduledAt);
}
