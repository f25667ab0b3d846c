import { Announcement } from '../announcements/index.ts';
import { assignWaiting } from '../assignment/index.ts';
import { forgetOldAuditEntries } from '../audit/index.ts';
import { endOtherSessions, forgetExpiredSessions } from '../auth/index.ts';
import { billCopyResponder } from '../billCopies/index.ts';
import { Charge, Invoice, issueInvoices, verifyCharge } from '../billing/index.ts';
import {
  Campaign,
  eraseCampaignDataOf,
  exportCampaignDataOf,
  feedCampaigns,
  followCampaignMessage,
  followMarketingChoice,
  hearCampaignReply,
  keepOptOutOf,
  mergeCampaignDataOf,
  refuseIfCampaignUses,
  Shipping,
  startDueCampaign,
} from '../campaigns/index.ts';
import {
  askResponder,
  botAsking,
  catchScore,
  closeTheInactive,
  directBot,
  hearCustomer,
  planAsking,
  planHearing,
  queueTheUndecided,
  responders,
  startBot,
  tellBotOfAnswer,
  tellBotOfTurn,
  wakeBot,
} from '../bots/index.ts';
import { forgetOldArrivals, marketingChosen, mergeSendingRights } from '../channels/index.ts';
import { Chat, handOverChats } from '../chats/index.ts';
import { completeChecklist } from '../checklist/index.ts';
import { ClosingReason } from '../closingReasons/index.ts';
import { followRefusal } from '../cloudApi/index.ts';
import { Company, CompanySetting, Plan } from '../companies/index.ts';
import {
  beforeConnectionRemoved,
  Connection,
  connectionStatusChanged,
  tellOfDownNumbers,
} from '../connections/index.ts';
import {
  beforeContactListRemoved,
  checkListNumbers,
  ContactList,
  ContactListItem,
  eraseFromLists,
  exportListings,
  listImport,
} from '../contactLists/index.ts';
import { beforeContactRemoved, beforeRedirect, Contact, contactsMerging } from '../contacts/index.ts';
import { followTurn, mergeRoundsOf, noteFirstReply } from '../dashboard/index.ts';
import { catalogueModels } from '../dealership/index.ts';
import { forgetIdempotencyKeys } from '../external/index.ts';
import { beforeFileListRemoved, FileList, FileListOption } from '../fileLists/index.ts';
import { forgetUnusedFiles, StoredFile } from '../files/index.ts';
import { Help } from '../helps/index.ts';
import { dialogflowResponder, forwarder, Integration, typebotResponder } from '../integrations/index.ts';
import type { Job, Routine, OutsideJob } from '../jobs/index.ts';
import { foldTags, inheritTags } from '../kanban/index.ts';
import { deliverMail } from '../mail/index.ts';
import {
  customerAnswered,
  customerWriting,
  expireMedia,
  expireOutgoing,
  failMessagesOn,
  foldMessages,
  giveUpDownloadsOn,
  mergeMessagesOf,
  Message,
  messageChanged,
  sendReadReceipts,
} from '../messages/index.ts';
import { companyPurge } from '../platform/index.ts';
import { contactErasing, contactExporting } from '../privacy/index.ts';
import { Prompt, promptPreparing, promptResponder } from '../prompts/index.ts';
import { planPush, pushMessage } from '../push/index.ts';
import { QueueOption } from '../queueOptions/index.ts';
import { beforeQueueRemoved, Queue } from '../queues/index.ts';
import { QuickMessage } from '../quickMessages/index.ts';
import { exportQuotes, foldQuotes, lendCatalogue, mergeQuotesOf, Quote } from '../quotes/index.ts';
import {
  exportSchedules,
  failDiscardedSchedules,
  followScheduledMessage,
  mergeSchedulesOf,
  Schedule,
  sendSchedule,
} from '../schedules/index.ts';
import { contactsImport, forgetOldImports, Import } from '../spreadsheets/index.ts';
import { beforeTagRemoved, Tag } from '../tags/index.ts';
import { syncTemplatesOnceConnected } from '../templates/index.ts';
import {
  botChosen,
  customerArrived,
  customerReturning,
  deleteTicketsOf,
  endSnooze,
  keepNameOfConnection,
  keepNameOfQueue,
  keepNameOfUser,
  mergeTicketsOf,
  refuseHiddenTickets,
  resolveTicketsOn,
  returnTicketsOf,
  sumTallies,
  takeTicketsOutOf,
  Ticket,
  ticketRead,
  ticketsFolding,
  ticketTurned,
} from '../tickets/index.ts';
import { beforeUserRemoved, passwordChanged, User, userLeaving } from '../users/index.ts';
import {
  deliverWebhook,
  eraseDeliveriesOf,
  forgetOldDeliveries,
  mergeDeliveriesOf,
  raiseConnectionEvent,
  raiseMessageEvent,
  raiseTicketEvent,
  Webhook,
} from '../webhooks/index.ts';

export const models = [
  Announcement,
  Campaign,
  ...catalogueModels,
  Charge,
  Chat,
  ClosingReason,
  Company,
  CompanySetting,
  Connection,
  Contact,
  ContactList,
  ContactListItem,
  FileList,
  FileListOption,
  Help,
  Import,
  Integration,
  Invoice,
  Message,
  Plan,
  Prompt,
  Queue,
  QueueOption,
  QuickMessage,
  Quote,
  Schedule,
  Shipping,
  StoredFile,
  Tag,
  Ticket,
  User,
  Webhook,
];

export const timedWork: (Job | Routine)[] = [
  assignWaiting,
  closeTheInactive,
  endSnooze,
  expireMedia,
  expireOutgoing,
  failDiscardedSchedules,
  feedCampaigns,
  forgetExpiredSessions,
  forgetIdempotencyKeys,
  forgetOldArrivals,
  forgetOldAuditEntries,
  forgetOldDeliveries,
  forgetOldImports,
  forgetUnusedFiles,
  hearCustomer,
  issueInvoices,
  sendSchedule,
  startDueCampaign,
  sumTallies,
  tellOfDownNumbers,
  queueTheUndecided,
  wakeBot,
];

export const outsideWork: OutsideJob[] = [
  askResponder,
  checkListNumbers,
  listImport,
  companyPurge,
  contactsImport,
  deliverMail,
  deliverWebhook,
  pushMessage,
  verifyCharge,
];

let arePlugged = false;

/** Who reacts to what. */
export function plugSteps(): void {
  if (arePlugged) return;
  arePlugged = true;
  plugCampaigns();
  plugCloudApi();
  responders.set('prompt', promptResponder);
  plugIntegrations();
  plugQuotes();
  beforeConnectionRemoved.plug(failMessagesOn);
  beforeConnectionRemoved.plug(giveUpDownloadsOn);
  beforeConnectionRemoved.plug(resolveTicketsOn);
  beforeConnectionRemoved.plug(keepNameOfConnection);
  beforeContactRemoved.plug(deleteTicketsOf);
  beforeRedirect.plug(refuseHiddenTickets);
  beforeQueueRemoved.plug(takeTicketsOutOf);
  beforeQueueRemoved.plug(keepNameOfQueue);
  beforeUserRemoved.plug(keepNameOfUser);
  connectionStatusChanged.plug(raiseConnectionEvent);
  contactErasing.plug(eraseDeliveriesOf);
  contactsMerging.plug(mergeDeliveriesOf);
  contactErasing.plug(eraseFromLists);
  contactExporting.plug(exportListings);
  contactExporting.plug(exportSchedules);
  contactsMerging.plug(mergeSchedulesOf);
  contactsMerging.plug(mergeMessagesOf);
  contactsMerging.plug(mergeTicketsOf);
  contactsMerging.plug(mergeRoundsOf);
  customerAnswered.plug(noteFirstReply);
  customerAnswered.plug(completeChecklist);
  customerArrived.plug(inheritTags);
  messageChanged.plug(raiseMessageEvent);
  messageChanged.plug(followScheduledMessage);
  messageChanged.plug(planPush);
  passwordChanged.plug(endOtherSessions);
  ticketRead.plug(sendReadReceipts);
  ticketsFolding.plug(foldMessages);
  ticketsFolding.plug(foldTags);
  ticketTurned.plug(raiseTicketEvent);
  userLeaving.plug(handOverChats);
  ticketTurned.plug(followTurn);
  userLeaving.plug(returnTicketsOf);

  // Last, so that the others have seen a turn before the bot makes the next.
  botAsking.plug(planAsking);
  botChosen.plug(directBot);
  customerAnswered.plug(tellBotOfAnswer);
  customerArrived.plug(startBot);
  customerReturning.plug(catchScore);
  customerWriting.plug(planHearing);
  ticketTurned.plug(tellBotOfTurn);
}

function plugCampaigns(): void {
  beforeConnectionRemoved.plug(refuseIfCampaignUses('connectionId'));
  beforeContactListRemoved.plug(refuseIfCampaignUses('contactListId'));
  beforeContactRemoved.plug(keepOptOutOf);
  beforeFileListRemoved.plug(refuseIfCampaignUses('fileListId'));
  beforeTagRemoved.plug(refuseIfCampaignUses('tagId'));
  contactErasing.plug(eraseCampaignDataOf);
  contactExporting.plug(exportCampaignDataOf);
  contactsMerging.plug(mergeCampaignDataOf);
  customerWriting.plug(hearCampaignReply);
  messageChanged.plug(followCampaignMessage);
}

function plugCloudApi(): void {
  connectionStatusChanged.plug(syncTemplatesOnceConnected);
  contactsMerging.plug(mergeSendingRights);
  marketingChosen.plug(followMarketingChoice);
  messageChanged.plug(followRefusal);
}

function plugIntegrations(): void {
  responders.set('billCopy', billCopyResponder);
  responders.set('dialogflow', dialogflowResponder);
  responders.set('n8n', forwarder);
  responders.set('typebot', typebotResponder);
  responders.set('webhook', forwarder);
}

function plugQuotes(): void {
  contactExporting.plug(exportQuotes);
  contactsMerging.plug(mergeQuotesOf);
  promptPreparing.plug(lendCatalogue);
  ticketsFolding.plug(foldQuotes);
}
