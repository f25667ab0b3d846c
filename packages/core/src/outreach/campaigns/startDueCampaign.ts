import { forChange } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, now } from '../../infra/runtime/index.ts';
import { freezeAudience } from './audience.ts';
import { Campaign } from './Campaign.ts';
import { campaignService } from './campaignService.ts';
import { scheduleCampaignBatch } from './sendCampaignBatch.ts';
import { stopCampaign } from './stopCampaign.ts';

/** Every change of the time leaves one of these, and all but the right one find nothing to do. */
export const startDueCampaign = defineJob<{ campaignId: number }>({
  kind: 'oneOff',
  name: 'startDueCampaign',
  async run(actor, { campaignId }) {
    const campaign = await Campaign.findOne({
      where: { id: campaignId, status: 'PROGRAMADA', isHeld: false },
      ...forChange,
    });
    if (!campaign?.scheduledAt || campaign.scheduledAt > now()) return;
    // After a day's outage, what it announces may be over.
    if (campaign.scheduledAt < fromNow(-DAY)) await stopCampaign(campaign, 'late');
    else {
      await freezeAudience(campaign);
      await campaign.update({ status: 'EM_ANDAMENTO', startedAt: now(), resumedAt: now() });
    }
    await campaignService.announce(actor, campaignId);
    await scheduleCampaignBatch(actor, campaign.connectionId);
  },
});
