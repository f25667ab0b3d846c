import { isSetupNeeded, openCore, transaction } from '@balcao/core';
import { hireAssistant } from './demo/assistant.ts';
import { furnishCampaigns } from './demo/campaigns.ts';
import { createDemoCompany } from './demo/company.ts';
import { furnishDealership } from './demo/dealership.ts';
import { furnishMenus } from './demo/menus.ts';
import { furnishIntegrations } from './demo/integrations.ts';
import { planOutreach } from './demo/outreach.ts';
import { pairDemoNumber } from './demo/pairNumber.ts';
import { replayHistory } from './demo/replay.ts';
import { startTeamChats } from './demo/teamChats.ts';
import { timeMachine } from './demo/timeMachine.ts';

const sandboxUrl = `http://127.0.0.1:${process.env.SANDBOX_PORT}`;
const core = await openCore(process.env, timeMachine.now);
if (await isSetupNeeded()) {
  // One transaction, so that an interrupted first start leaves nothing half made.
  await transaction(async () => {
    const company = await createDemoCompany();
    await replayHistory(company);
    await startTeamChats(company);
    await planOutreach(company);
    await furnishCampaigns(company);
    const botQueueIds = [await hireAssistant(company), ...(await furnishIntegrations(company, sandboxUrl))];
    await furnishMenus(company, botQueueIds);
    await furnishDealership(company);
  });
}
await pairDemoNumber(sandboxUrl);
await core.stop();
