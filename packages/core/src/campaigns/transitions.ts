import type { Actor, UserActor } from '../access/index.ts';
import { forChange } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import type { Job } from '../jobs/index.ts';
import { now } from '../runtime/index.ts';
import { fixAudience } from './audience.ts';
import { Campaign } from './Campaign.ts';
import { campaignService, changeCampaign } from './campaignService.ts';
import { assertComplete } from './drafts.ts';
import { planFeeding, planStart, STARTING } from './jobs.ts';
import { withdrawQueued } from './queued.ts';

export const startCampaign = (actor: UserActor, id: number) =>
  changeCampaign(actor, id, (campaign) => run(actor, campaign, now()));

/** One that was cancelled before its time waits for that time again. */
export const restartCampaign = (actor: UserActor, id: number) =>
  changeCampaign(actor, id, (campaign) => run(actor, campaign, campaign.scheduledAt ?? now()));

export const cancelCampaign = (actor: UserActor, id: number) =>
  changeCampaign(actor, id, async (campaign) => {
    if (campaign.status === 'FINALIZADA') throw new AppError('ERR_CAMPAIGN_FINISHED');
    if (campaign.status !== 'CANCELADA') await stopCampaign(campaign, { isPaused: false });
  });

async function run(actor: Actor, campaign: Campaign, scheduledAt: Date): Promise<void> {
  if (campaign.status === 'EM_ANDAMENTO') return;
  if (campaign.status === 'FINALIZADA') throw new AppError('ERR_CAMPAIGN_FINISHED');
  await assertComplete(campaign);
  if (campaign.startedAt) {
    await campaign.update({ status: 'EM_ANDAMENTO', isPaused: false, resumedAt: now() });
    await planFeeding(actor, campaign.connectionId);
  } else {
    // The worker fixes the audience, so that the answer does not wait for a long list.
    await campaign.update({ status: 'PROGRAMADA', scheduledAt });
    await planStart(actor, campaign.id, scheduledAt);
  }
}

export async function stopCampaign(campaign: Campaign, { isPaused }: { isPaused: boolean }): Promise<void> {
  await campaign.update({ status: 'CANCELADA', isPaused });
  await withdrawQueued([campaign.id]);
}

/** Every change of the time leaves one of these, and all but the right one find nothing to do. */
export const startDueCampaign: Job<{ campaignId: number }> = {
  ...STARTING,
  async run(actor, { campaignId }) {
    const campaign = await Campaign.findOne({
      where: { id: campaignId, status: 'PROGRAMADA' },
      ...forChange,
    });
    if (!campaign?.scheduledAt || campaign.scheduledAt > now()) return;
    await fixAudience(campaign);
    await campaign.update({ status: 'EM_ANDAMENTO', startedAt: now(), resumedAt: now() });
    await campaignService.announce(actor, campaignId);
    await planFeeding(actor, campaign.connectionId);
  },
};
