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
import { fileLists } from './fileLists/index.ts';
import { helps } from './helps/index.ts';
import { integrations } from './integrations/index.ts';
import { messageEvent } from './messages/index.ts';
import { presenceEvent } from './presence/index.ts';
import { prompts } from './prompts/index.ts';
import { queueOptions } from './queueOptions/index.ts';
import { queues } from './queues/index.ts';
import { quickMessages } from './quickMessages/index.ts';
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
  announcement: announcements.event,
  appMessage: messageEvent,
  auth: authEvent,
  campaign: campaigns.event,
  chat: chatEvent,
  checklist: checklistEvent,
  closingReason: closingReasons.event,
  company: companies.event,
  contact: contacts.event,
  contactList: contactLists.event,
  contactListItem: contactListItemEvent,
  fileList: fileLists.event,
  help: helps.event,
  import: importEvent,
  plan: plans.event,
  invoice: invoiceEvent,
  hostedInvoice: invoiceEvent,
  payment: paymentEvent,
  presence: presenceEvent,
  prompt: prompts.event,
  queue: queues.event,
  queueIntegration: integrations.event,
  queueOption: queueOptions.event,
  quickMessage: quickMessages.event,
  schedule: schedules.event,
  settings: settingEvent,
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
