import { defaultCampaignSettings, type CampaignSettings } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';

export async function readCampaignSettings({ companyId }: Actor): Promise<CampaignSettings> {
  const [row] = await query<{ chosen: Partial<CampaignSettings> }>(
    sql`SELECT chosen FROM campaign_settings WHERE company_id = ${companyId}`,
  );
  return { ...defaultCampaignSettings, ...row?.chosen };
}
