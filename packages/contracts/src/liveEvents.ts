import type { z } from 'zod';
import { accountsTopics } from './accounts/liveEvents.ts';
import { aiTopics } from './ai/liveEvents.ts';
import { knowledgeTopics } from './knowledge/liveEvents.ts';
import { automationTopics } from './automation/liveEvents.ts';
import { channelsTopics } from './channels/liveEvents.ts';
import { contactsTopics } from './contacts/liveEvents.ts';
import { salesTopics } from './sales/liveEvents.ts';
import { dealershipTopics } from './dealership/liveEvents.ts';
import { developersTopics } from './developers/liveEvents.ts';
import { hostingTopics } from './hosting/liveEvents.ts';
import { inboxTopics } from './inbox/liveEvents.ts';
import { outreachTopics } from './outreach/liveEvents.ts';
import { teamTopics } from './team/liveEvents.ts';
import { whatsappTopics } from './whatsapp/liveEvents.ts';

/** What the socket carries, by topic. */
export const liveEvents = {
  ...accountsTopics,
  ...channelsTopics,
  ...contactsTopics,
  ...inboxTopics,
  ...whatsappTopics,
  ...hostingTopics,
  ...automationTopics,
  ...knowledgeTopics,
  ...aiTopics,
  ...outreachTopics,
  ...developersTopics,
  ...salesTopics,
  ...dealershipTopics,
  ...teamTopics,
};

export type Topic = keyof typeof liveEvents;
export type LiveEvent<T extends Topic> = z.output<(typeof liveEvents)[T]>;
