import type { CampaignDraft } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { scheduleJob } from '../../infra/jobs/index.ts';
import { fromNow, now, SECOND } from '../../infra/runtime/index.ts';
import { campaignService, lockCampaign, type CampaignEdit } from './campaignService.ts';
import { startDueCampaign } from './startDueCampaign.ts';

/** Callers upload the attachment right after they create the campaign, and its first recipients must get it too. */
const TIME_TO_ATTACH = 3 * SECOND;

export const createCampaign = (actor: UserActor, draft: CampaignDraft & CampaignEdit) =>
  withCompanyLock(actor, async () => {
    const created = await campaignService.create(actor, draft);
    await scheduleStart(actor, created.id, fromNow(TIME_TO_ATTACH));
    return created;
  });

export const updateCampaign = (actor: UserActor, id: number, changes: CampaignEdit) =>
  withCompanyLock(actor, async () => {
    const updated = await campaignService.update(actor, id, changes);
    await scheduleStart(actor, id, now());
    return updated;
  });

async function scheduleStart(actor: UserActor, campaignId: number, earliest: Date): Promise<void> {
  const { status, scheduledAt } = await lockCampaign(actor, campaignId);
  if (status === 'PROGRAMADA' && scheduledAt)
    await scheduleJob(
      actor,
      startDueCampaign,
      { campaignId },
      scheduledAt > earliest ? scheduledAt : earliest,
    );
}
