import { failHeldMessages, releaseHeldMessages } from '../../inbox/messages/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { changeCampaign } from './campaignService.ts';
import { scheduleCampaignBatch } from './sendCampaignBatch.ts';
import { stopCampaign } from './stopCampaign.ts';
import { startAt } from './transitions.ts';

const sentBy = (id: number) => sql`(details #>> '{campaign,id}')::bigint = ${id}`;

export const releaseCampaign = (actor: UserActor, id: number) =>
  changeCampaign(actor, id, async (campaign) => {
    await campaign.update({ isHeld: false });
    await releaseHeldMessages(sentBy(id));
    await (campaign.status === 'PROGRAMADA'
      ? startAt(campaign, campaign.scheduledAt)
      : scheduleCampaignBatch(actor, campaign.connectionId));
  });

export const discardCampaign = (actor: UserActor, id: number) =>
  changeCampaign(actor, id, async (campaign) => {
    await stopCampaign(campaign);
    await failHeldMessages(sentBy(id));
  });
