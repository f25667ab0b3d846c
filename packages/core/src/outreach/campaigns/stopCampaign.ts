import type { PauseReason } from '@balcao/contracts';
import { Campaign } from './Campaign.ts';
import { alertOfPause, clearPauseAlert } from './pauseAlert.ts';
import { withdrawQueued } from './queued.ts';

export async function stopCampaign(
  campaign: Campaign,
  pauseReason: PauseReason | null = null,
): Promise<void> {
  await campaign.update({ status: 'CANCELADA', pauseReason, isHeld: false });
  await withdrawQueued([campaign.id]);
  await (pauseReason ? alertOfPause(campaign) : clearPauseAlert(campaign));
}
