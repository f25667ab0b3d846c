import type { Actor } from '../access/index.ts';
import { scheduleJob } from '../jobs/index.ts';

// Named apart from their work, which leads back to the code that plans them.
export const STARTING = { name: 'startDueCampaign' };
export const FEEDING = { name: 'feedCampaigns' };

export const planStart = (actor: Actor, campaignId: number, at: Date): Promise<void> =>
  scheduleJob(actor, STARTING, { campaignId }, at);

export async function planFeeding(actor: Actor, connectionId: number | null, at?: Date): Promise<void> {
  if (connectionId !== null) await scheduleJob(actor, FEEDING, { connectionId }, at);
}
