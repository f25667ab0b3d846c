import type { z } from 'zod';
import { announcementEndpoints, announcements } from './announcements/index.ts';
import { assignmentEndpoints } from './assignment/index.ts';
import { auditEndpoints } from './audit/index.ts';
import { authEndpoints, authEvent } from './auth/index.ts';
import { billingEndpoints, invoiceEvent, paymentEvent } from './billing/index.ts';
import { blockingEndpoints } from './blocking/index.ts';
import {
  campaignEndpoints,
  campaigns,
  campaignSettingEndpoints,
  optOutEndpoints,
} from './campaigns/index.ts';
import { botEndpoints } from './bots/index.ts';
import { chatEndpoints, chatEvent } from './chats/index.ts';
import { checklistEndpoints, checklistEvent } from './checklist/index.ts';
import { closingReasons } from './closingReasons/index.ts';
import { companies, companyEndpoints, planEndpoints, plans, signUpEndpoints } from './companies/index.ts';
import { connectionEndpoints, connections, connectionSessionEvent } from './connections/index.ts';
import {
  contactListEndpoints,
  contactListItemEndpoints,
  contactListItemEvent,
  contactLists,
} from './contactLists/index.ts';
import { contactEndpoints, contacts } from './contacts/index.ts';
import { dashboardEndpoints } from './dashboard/index.ts';
import type { Endpoint } from './endpoint/index.ts';
import { externalEndpoints } from './external/index.ts';
import { fileListEndpoints, fileLists } from './fileLists/index.ts';
import { fileEndpoints } from './files/index.ts';
import { helpEndpoints, helps } from './helps/index.ts';
import { integrationEndpoints, integrations } from './integrations/index.ts';
import { kanbanEndpoints } from './kanban/index.ts';
import { messageEndpoints, messageEvent } from './messages/index.ts';
import { passwordResetEndpoints } from './passwordReset/index.ts';
import { presenceEndpoints, presenceEvent } from './presence/index.ts';
import { privacyEndpoints } from './privacy/index.ts';
import { assistantEndpoints, promptEndpoints, prompts } from './prompts/index.ts';
import { queueOptionEndpoints, queueOptions } from './queueOptions/index.ts';
import { queues } from './queues/index.ts';
import { quickMessageEndpoints, quickMessages } from './quickMessages/index.ts';
import { scheduleEndpoints, schedules } from './schedules/index.ts';
import { settingEndpoints, settingEvent } from './settings/index.ts';
import { importEvent, spreadsheetEndpoints } from './spreadsheets/index.ts';
import { systemEndpoints } from './system/index.ts';
import { tagEndpoints, tags } from './tags/index.ts';
import { ticketEndpoints, ticketEvent } from './tickets/index.ts';
import { timelineEndpoints, timelineEvent } from './timeline/index.ts';
import { twoStepEndpoints } from './twoStep/index.ts';
import { userEndpoints, users } from './users/index.ts';
import { webhookEndpoints, webhooks } from './webhooks/index.ts';

/** The endpoint table. */
export const api = {
  announcements: announcementEndpoints,
  assistant: assistantEndpoints,
  assignment: assignmentEndpoints,
  audit: auditEndpoints,
  auth: authEndpoints,
  billing: billingEndpoints,
  blocking: blockingEndpoints,
  campaigns: campaignEndpoints,
  campaignSettings: campaignSettingEndpoints,
  bots: botEndpoints,
  chats: chatEndpoints,
  checklist: checklistEndpoints,
  closingReasons: closingReasons.endpoints,
  companies: companyEndpoints,
  connections: connectionEndpoints,
  contactListItems: contactListItemEndpoints,
  contactLists: contactListEndpoints,
  contacts: contactEndpoints,
  dashboard: dashboardEndpoints,
  external: externalEndpoints,
  fileLists: fileListEndpoints,
  files: fileEndpoints,
  helps: helpEndpoints,
  integrations: integrationEndpoints,
  kanban: kanbanEndpoints,
  messages: messageEndpoints,
  optOuts: optOutEndpoints,
  plans: planEndpoints,
  passwordReset: passwordResetEndpoints,
  presence: presenceEndpoints,
  privacy: privacyEndpoints,
  prompts: promptEndpoints,
  queueOptions: queueOptionEndpoints,
  queues: queues.endpoints,
  quickMessages: quickMessageEndpoints,
  schedules: scheduleEndpoints,
  settings: settingEndpoints,
  signUp: signUpEndpoints,
  spreadsheets: spreadsheetEndpoints,
  system: systemEndpoints,
  tags: tagEndpoints,
  tickets: ticketEndpoints,
  timeline: timelineEndpoints,
  twoStep: twoStepEndpoints,
  users: userEndpoints,
  webhooks: webhookEndpoints,
} satisfies Record<string, Record<string, Endpoint>>;

export const listEndpoints = (): { group: string; name: string; endpoint: Endpoint }[] =>
  Object.entries<Record<string, Endpoint>>(api).flatMap(([group, endpoints]) =>
    Object.entries(endpoints).map(([name, endpoint]) => ({ group, name: `${group}.${name}`, endpoint })),
  );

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

/** With no company, the event is the whole platform's. */
export const eventName = (companyId: number | null, topic: string): string =>
  companyId === null ? `company-${topic}` : `company-${companyId}-${topic}`;

/** Events about the socket itself. They carry nothing. */
export const socketEvents = {
  /** The socket is in its rooms: what is fetched from now on stays current. */
  ready: 'ready',
  /** Events were missed, or what the user may see has changed: fetch again. */
  gap: 'gap',
  /** From the client, every minute: its user is still online. */
  userStatus: 'userStatus',
} as const;
