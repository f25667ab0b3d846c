// The endpoint table. It is a module, not an object, so that a page of the web app loads only the groups that it calls.
export { announcementEndpoints as announcements } from './announcements/index.ts';
export { assignmentEndpoints as assignment } from './assignment/index.ts';
export { assistantEndpoints as assistant } from './assistant/index.ts';
export { auditEndpoints as audit } from './audit/index.ts';
export { authEndpoints as auth } from './auth/index.ts';
export { billingEndpoints as billing } from './billing/index.ts';
export { blockingEndpoints as blocking } from './blocking/index.ts';
export { botEndpoints as bots } from './bots/index.ts';
export { campaignSettingEndpoints as campaignSettings } from './campaigns/index.ts';
export { campaignEndpoints as campaigns } from './campaigns/index.ts';
export { chatEndpoints as chats } from './chats/index.ts';
export { checklistEndpoints as checklist } from './checklist/index.ts';
export { closingReasonEndpoints as closingReasons } from './closingReasons/index.ts';
export { cloudApiEndpoints as cloudApi } from './cloudApi/index.ts';
export { companyEndpoints as companies } from './companies/index.ts';
export { connectionEndpoints as connections } from './connections/index.ts';
export { contactListItemEndpoints as contactListItems } from './contactLists/index.ts';
export { contactListEndpoints as contactLists } from './contactLists/index.ts';
export { contactEndpoints as contacts } from './contacts/index.ts';
export { dashboardEndpoints as dashboard } from './dashboard/index.ts';
export {
  aiConfigurationEndpoints as aiConfigurations,
  cardBrandEndpoints as cardBrands,
  consortiumDeadlineEndpoints as consortiumDeadlines,
  consortiumLinkEndpoints as consortiumLinks,
  consortiumEndpoints as consortiums,
  financingTermEndpoints as financingTerms,
  financingEndpoints as financings,
  motorcycleEndpoints as motorcycles,
  priceListEndpoints as priceList,
  promotionEndpoints as promotions,
  sellerEndpoints as sellers,
  storeEndpoints as stores,
  taxEndpoints as taxes,
} from './dealership/index.ts';
export { externalEndpoints as external } from './external/index.ts';
export { fileListEndpoints as fileLists } from './fileLists/index.ts';
export { fileEndpoints as files } from './files/index.ts';
export { helpEndpoints as helps } from './helps/index.ts';
export { integrationEndpoints as integrations } from './integrations/index.ts';
export { kanbanEndpoints as kanban } from './kanban/index.ts';
export { messageEndpoints as messages } from './messages/index.ts';
export { optOutEndpoints as optOuts } from './campaigns/index.ts';
export { passwordResetEndpoints as passwordReset } from './passwordReset/index.ts';
export { planEndpoints as plans } from './companies/index.ts';
export { presenceEndpoints as presence } from './presence/index.ts';
export { privacyEndpoints as privacy } from './privacy/index.ts';
export { promptEndpoints as prompts } from './prompts/index.ts';
export { pushEndpoints as push } from './push/index.ts';
export { queueOptionEndpoints as queueOptions } from './queueOptions/index.ts';
export { queueEndpoints as queues } from './queues/index.ts';
export { quickMessageEndpoints as quickMessages } from './quickMessages/index.ts';
export { quoteEndpoints as quotes } from './quotes/index.ts';
export { scheduleEndpoints as schedules } from './schedules/index.ts';
export { settingEndpoints as settings } from './settings/index.ts';
export { signUpEndpoints as signUp } from './companies/index.ts';
export { spreadsheetEndpoints as spreadsheets } from './spreadsheets/index.ts';
export { systemEndpoints as system } from './system/index.ts';
export { tagEndpoints as tags } from './tags/index.ts';
export { ticketEndpoints as tickets } from './tickets/index.ts';
export { timelineEndpoints as timeline } from './timeline/index.ts';
export { twoStepEndpoints as twoStep } from './twoStep/index.ts';
export { userEndpoints as users } from './users/index.ts';
export { webhookEndpoints as webhooks } from './webhooks/index.ts';
