import type { DemoCompany } from '../company.ts';
import type { DemoConversation } from '../script.ts';
import { addEmail } from './email.ts';
import { addMeta } from './meta.ts';
import { addSiteChat } from './siteChat.ts';
import { addTelegram } from './telegram.ts';

/** Adds a connection on each channel but WhatsApp, and gives their conversations. */
export async function addChannels(company: DemoCompany, sandboxUrl: string): Promise<DemoConversation[]> {
  const conversations: DemoConversation[] = [];
  for (const add of [addSiteChat, addMeta, addEmail, addTelegram])
    conversations.push(...(await add(company, sandboxUrl)));
  return conversations;
}
