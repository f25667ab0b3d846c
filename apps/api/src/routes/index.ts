import type { api } from '@balcao/contracts';
import { closingReasonService, queueService } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';
import { assignment } from './assignment.ts';
import { audit } from './audit.ts';
import { auth } from './auth.ts';
import { billing } from './billing.ts';
import { blocking } from './blocking.ts';
import { campaigns, campaignSettings, optOuts } from './campaigns.ts';
import { bots, queueOptions } from './bots.ts';
import { chats } from './chats.ts';
import { checklist } from './checklist.ts';
import { cloudApi } from './cloudApi.ts';
import { companies } from './companies.ts';
import { connections } from './connections.ts';
import { contacts } from './contacts.ts';
import { dashboard } from './dashboard.ts';
import { dealership } from './dealership.ts';
import { external } from './external.ts';
import { files } from './files.ts';
import { integrations } from './integrations.ts';
import { kanban } from './kanban.ts';
import { contactListItems, contactLists, fileLists } from './lists.ts';
import { messages } from './messages.ts';
import { announcements, helps, plans, signUp } from './platform.ts';
import { passwordReset } from './passwordReset.ts';
import { presence } from './presence.ts';
import { privacy } from './privacy.ts';
import { assistant, prompts } from './prompts.ts';
import { push } from './push.ts';
import { quickMessages } from './quickMessages.ts';
import { quotes } from './quotes.ts';
import { resourceHandlers } from './resource.ts';
import { schedules } from './schedules.ts';
import { settings } from './settings.ts';
import { spreadsheets } from './spreadsheets.ts';
import { system } from './system.ts';
import { tags } from './tags.ts';
import { tickets } from './tickets.ts';
import { timeline } from './timeline.ts';
import { twoStep } from './twoStep.ts';
import { users } from './users.ts';
import { webhooks } from './webhooks.ts';

export const routes: { [Group in keyof typeof api]: Handlers<(typeof api)[Group]> } = {
  announcements,
  assistant,
  assignment,
  audit,
  auth,
  billing,
  blocking,
  campaigns,
  campaignSettings,
  bots,
  chats,
  checklist,
  closingReasons: resourceHandlers(closingReasonService),
  cloudApi,
  companies,
  connections,
  contactListItems,
  contactLists,
  contacts,
  dashboard,
  ...dealership,
  external,
  fileLists,
  files,
  helps,
  integrations,
  kanban,
  messages,
  optOuts,
  plans,
  passwordReset,
  presence,
  privacy,
  prompts,
  push,
  queueOptions,
  queues: resourceHandlers(queueService),
  quickMessages,
  quotes,
  schedules,
  settings,
  signUp,
  spreadsheets,
  system,
  tags,
  tickets,
  timeline,
  twoStep,
  users,
  webhooks,
};
