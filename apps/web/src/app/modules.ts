import { accountsModule } from '../features/accounts/module.ts';
import { aiModule } from '../features/ai/module.ts';
import { automationModule } from '../features/automation/module.ts';
import { channelsModule } from '../features/channels/module.ts';
import { contactsModule } from '../features/contacts/module.ts';
import { salesModule } from '../features/sales/module.ts';
import { dealershipModule } from '../features/dealership/module.ts';
import { developersModule } from '../features/developers/module.ts';
import { hostingModule } from '../features/hosting/module.ts';
import { inboxModule } from '../features/inbox/module.ts';
import { outreachModule } from '../features/outreach/module.ts';
import { reportsModule } from '../features/reports/module.ts';
import { emailModule } from '../features/email/module.ts';
import { metaModule } from '../features/meta/module.ts';
import { knowledgeModule } from '../features/knowledge/module.ts';
import { siteChatModule } from '../features/siteChat/module.ts';
import { teamModule } from '../features/team/module.ts';
import { telegramModule } from '../features/telegram/module.ts';
import { whatsappModule } from '../features/whatsapp/module.ts';
import type { WebModule } from '../ui/index.ts';

/** Lowest first, which is the order in which they fill a slot. */
export const modules: WebModule[] = [
  accountsModule,
  channelsModule,
  contactsModule,
  inboxModule,
  metaModule,
  whatsappModule,
  emailModule,
  telegramModule,
  hostingModule,
  automationModule,
  knowledgeModule,
  aiModule,
  siteChatModule,
  outreachModule,
  developersModule,
  reportsModule,
  salesModule,
  dealershipModule,
  teamModule,
];

export function registerModules(): void {
  for (const register of modules.flatMap(({ extensions = [] }) => extensions)) register();
}
