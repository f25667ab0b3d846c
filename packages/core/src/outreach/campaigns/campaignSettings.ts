import { variableKey, type CampaignSettings } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { readFieldKeys } from '../../contacts/fields/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Campaign } from './Campaign.ts';
import { campaignsLackingVariables } from './ownVariables.ts';
import { readCampaignSettings } from './readSettings.ts';
import { scheduleCampaignBatch } from './sendCampaignBatch.ts';

export const listCampaignSettings = async (actor: Actor) =>
  Object.entries(await readCampaignSettings(actor)).map(([key, value]) => ({
    key,
    value: JSON.stringify(value),
  }));

export const changeCampaignSettings = (actor: Actor, changes: Partial<CampaignSettings>) =>
  withCompanyLock(actor, async () => {
    const { companyId } = actor;
    const { variables } = await readCampaignSettings(actor);
    const taken = (await readFieldKeys(actor)).map(variableKey);
    const isNew = (key: string) => !variables.some((variable) => variable.key === key);
    if (changes.variables?.some(({ key }) => isNew(key) && taken.includes(variableKey(key))))
      throw new AppError('ERR_FIELD_KEY_TAKEN', { field: 'variables' });
    const lackedBefore = await campaignsLackingVariables(actor);
    await query(sql`
      INSERT INTO campaign_settings (company_id, chosen) VALUES (${companyId}, ${JSON.stringify(changes)})
      ON CONFLICT (company_id) DO UPDATE SET chosen = campaign_settings.chosen || excluded.chosen`);
    const lacking = (await campaignsLackingVariables(actor)).filter((name) => !lackedBefore.includes(name));
    if (lacking.length > 0)
      throw new AppError('ERR_USED_BY_CAMPAIGN', { values: { names: lacking.join(', ') } });
    // A campaign that was waiting for its hours or for tomorrow may now go on.
    for (const { connectionId } of await Campaign.findAll({ where: { companyId, status: 'EM_ANDAMENTO' } }))
      await scheduleCampaignBatch(actor, connectionId);
    return listCampaignSettings(actor);
  });
