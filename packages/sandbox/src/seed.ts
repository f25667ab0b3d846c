import { isSetupNeeded, openCore, transaction, userService } from '@balcao/core';
import { addAssistantQueue } from './demo/assistant.ts';
import { seedCampaigns } from './demo/campaigns.ts';
import { createDemoCompany } from './demo/company.ts';
import { seedCustomers } from './demo/customers.ts';
import { seedDealership } from './demo/dealership/index.ts';
import { demoClock } from './demo/demoClock.ts';
import { seedFlows } from './demo/flows.ts';
import { seedIntegrations } from './demo/integrations.ts';
import { seedKnowledge } from './demo/knowledge.ts';
import { seedMenus } from './demo/menus.ts';
import { seedOutreach } from './demo/outreach.ts';
import { pairDemoNumber } from './demo/pairNumber.ts';
import { replayHistory } from './demo/replay.ts';
import { seedRules } from './demo/rules.ts';
import { seedSales } from './demo/sales.ts';
import { seedStores } from './demo/stores.ts';
import { seedTeamChats } from './demo/teamChats.ts';
import { seedTeamwork } from './demo/teamwork.ts';

const sandboxUrl = `http://127.0.0.1:${process.env.SANDBOX_PORT}`;
const core = await openCore(process.env, demoClock.now);
if (await isSetupNeeded()) {
  // One transaction, so that an interrupted first start leaves nothing half made.
  await transaction(async () => {
    const company = await createDemoCompany();
    await replayHistory(company, sandboxUrl);
    await seedTeamChats(company);
    await seedOutreach(company);
    await seedCustomers(company);
    await seedCampaigns(company);
    const botQueueIds = [await addAssistantQueue(company), ...(await seedIntegrations(company, sandboxUrl))];
    const { admin, supervisor, agent } = company.staff;
    for (const { userId, queueIds } of [supervisor, agent])
      await userService.update(admin, userId, { queueIds: [...queueIds, ...botQueueIds] });
    await seedMenus(company, botQueueIds);
    await seedStores(company);
    await seedTeamwork(company, sandboxUrl);
    await seedDealership(company);
    await seedSales(company);
    await seedKnowledge(company, sandboxUrl);
    await seedRules(company);
    await seedFlows(company);
  });
}
await pairDemoNumber(sandboxUrl);
await core.stop();
