import type { Mapping } from '../../moveIn/index.ts';
import { integrations, prompts, queueOptions, queuePrompts } from './bots.ts';
import { campaigns, campaignSettings, shippings } from './campaigns.ts';
import { chatMembers, chatMessages, chats } from './chats.ts';
import { contacts, contactTags, customFields, lids } from './contacts.ts';
import { dealership } from './dealership/index.ts';
import { connectionQueues, connections, queues, userQueues, users } from './directory.ts';
import { earlierTexts, messages } from './messages.ts';
import {
  contactLists,
  fileListOptions,
  fileLists,
  listItems,
  quickAnswers,
  quickMessages,
  schedules,
} from './outbound.ts';
import { announcements, companies, helps, invoices, plans, settings } from './platform.ts';
import { ratingsUpTo, rounds } from './rounds.ts';
import { sellers, stores } from './stores.ts';
import { notes, tags, tickets, ticketTags } from './tickets.ts';

export { opening } from './platform.ts';

/** Each after those that it refers to. */
export const mappingsWith = (bestScore: number): Mapping[] => [
  plans,
  companies,
  settings,
  invoices,
  integrations,
  queues,
  prompts,
  queuePrompts,
  queueOptions,
  connections,
  connectionQueues,
  users,
  userQueues,
  contacts,
  customFields,
  lids,
  tickets,
  tags,
  contactTags,
  ticketTags,
  notes,
  rounds,
  ratingsUpTo(bestScore),
  messages,
  earlierTexts,
  quickMessages,
  quickAnswers,
  schedules,
  contactLists,
  listItems,
  fileLists,
  fileListOptions,
  campaigns,
  campaignSettings,
  shippings,
  chats,
  chatMembers,
  chatMessages,
  helps,
  announcements,
  stores,
  sellers,
  ...dealership,
];
