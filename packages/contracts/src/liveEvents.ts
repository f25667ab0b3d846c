import type { z } from 'zod';
import { announcements } from './announcements/index.ts';
import { authEvent } from './auth/index.ts';
import { invoiceEvent, paymentEvent } from './billing/index.ts';
import { campaigns } from './campaigns/index.ts';
import { chatEvent } from './chats/index.ts';
import { checklistEvent } from './checklist/index.ts';
import { closingReasons } from './closingReasons/index.ts';
import { companies, plans } from './companies/index.ts';
import { connections, connectionSessionEvent } from './connections/index.ts';
import { contactListItemEvent, contactLists } from './contactLists/index.ts';
import { contacts } from './contacts/index.ts';
import {
  aiConfigurations,
  cardBrands,
  consortiums,
  financings,
  motorcycles,
  promotions,
  sellers,
  stores,
} from './dealership/index.ts';
import { fileLists } from './fileLists/index.ts';
import { helps } from './helps/index.ts';
import { integrations } from './integrations/index.ts';
import { messageEvent } from './messages/index.ts';
import { presenceEvent } from './presence/index.ts';
import { prompts } from './prompts/index.ts';
import { queueOptions } from './queueOptions/index.ts';
import { queues } from './queues/index.ts';
import { quickMessages } from './quickMessages/index.ts';
import { quoteEvent } from './quotes/index.ts';
import { schedules } from './schedules/index.ts';
import { settingEvent } from './settings/index.ts';
import { importEvent } from './spreadsheets/index.ts';
import { tags } from './tags/index.ts';
import { ticketEvent } from './tickets/index.ts';
import { timelineEvent } from './timeline/index.ts';
import { users } from './users/index.ts';
import { webhooks } from './webhooks/index.ts';

/** What the socket carries, by topic. */
export const liveEvents = {
  aiConfiguration: aiConfigurations.event,
  announcement: announcements.event,
  appMessage: messageEvent,
  auth: authEvent,
  campaign: campaigns.event,
  cardBrand: cardBrands.event,
  chat: chatEvent,
  checklist: checklistEvent,
  closingReason: closingReasons.event,
  company: companies.event,
  consortium: consortiums.event,
  contact: contacts.event,
  contactList: contactLists.event,
  contactListItem: contactListItemEvent,
  fileList: fileLists.event,
  financing: financings.event,
  help: helps.event,
  import: importEvent,
  motorcycle: motorcycles.event,
  plan: plans.event,
  invoice: invoiceEvent,
  hostedInvoice: invoiceEvent,
  payment: paymentEvent,
  presence: presenceEvent,
  promotion: promotions.event,
  prompt: prompts.event,
  queue: queues.event,
  queueIntegration: integrations.event,
  queueOption: queueOptions.event,
  quickMessage: quickMessages.event,
  quote: quoteEvent,
  schedule: schedules.event,
  seller: sellers.event,
  settings: settingEvent,
  store: stores.event,
  tag: tags.event,
  ticket: ticketEvent,
  timeline: timelineEvent,
  user: users.event,
  webhook: webhooks.event,
  whatsapp: connections.event,
  whatsappSession: connectionSessionEvent,
};

export type Topic = keyof typeof liveEvents;
export type LiveEvent<T extends Topic> = z.output<(typeof liveEvents)[T]>;
