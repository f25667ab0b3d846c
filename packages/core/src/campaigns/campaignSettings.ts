import { defaultCampaignSettings, type CampaignSettings } from '@balcao/contracts';
import type { Actor } from '../access/index.ts';
import { query, sql, transaction } from '../database/index.ts';
import { Campaign } from './Campaign.ts';
import { planFeeding } from './jobs.ts';

export async function readCampaignSettings({ companyId }: Actor): Promise<CampaignSettings> {
  const [row] = await query<{ chosen: Partial<CampaignSettings> }>(
    sql`SELECT chosen FROM campaign_settings WHERE company_id = ${companyId}`,
  );
  return { ...defaultCampaignSettings, ...row?.chosen };
}

export const listCampaignSettings = async (actor: Actor) =>
  Object.entries(await readCampaignSettings(actor)).map(([key, value]) => ({
    key,
    value: JSON.stringify(value),
  }));

export const changeCampaignSettings = (actor: Actor, changes: Partial<CampaignSettings>) =>
  transaction(async () => {
    const { companyId } = actor;
    await query(sql`
      INSERT INTO campaign_settings (company_id, chosen) VALUES (${companyId}, ${JSON.stringify(changes)})
      ON CONFLICT (company_id) DO UPDATE SET chosen = campaign_settings.chosen || excluded.chosen`);
    // A campaign that was waiting for its hours or for tomorrow may now go on.
    for (const { connectionId } of await Campaign.findAll({ where: { companyId, status: 'EM_ANDAMENTO' } }))
      await planFeeding(actor, connectionId);
    return listCampaignSettings(actor);
  });
