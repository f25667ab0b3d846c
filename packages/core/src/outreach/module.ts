import { beforeUserLeaves } from '../accounts/users/index.ts';
import { runQueued, sendingPolicies } from '../automation/index.ts';
import { beforeConnectionRemoved, marketingChosen } from '../channels/connections/index.ts';
import { fieldUses, ownVariables, usesInTexts } from '../contacts/fields/index.ts';
import { importUndoing } from '../contacts/imports/index.ts';
import { beforeContactRemoved, beforeContactsAltered, contactsMerging } from '../contacts/records/index.ts';
import { contactColumns, refuseIfSegmentNames, segmentUses } from '../contacts/segments/index.ts';
import { beforeConsentGiven, contactTimeline } from '../contacts/timeline/index.ts';
import { anyMessageChange, inboundInterceptors, sendingGuards } from '../inbox/messages/index.ts';
import { contactErasing, contactExporting } from '../inbox/privacy/index.ts';
import { beforeTagRemoved } from '../inbox/tags/index.ts';
import { addAction } from '../inbox/tickets/index.ts';
import { sql } from '../infra/database/index.ts';
import { followEvents, on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import {
  applyMarketingChoice,
  Campaign,
  campaignColumns,
  campaignEvents,
  CampaignRecipient,
  campaignsUsingSegment,
  checkFileListTexts,
  eraseCampaignDataOf,
  exportCampaignDataOf,
  handleCampaignReply,
  keepOptOutOf,
  mergeCampaignDataOf,
  readCampaignSettings,
  refuseIfCampaignUses,
  refuseIfOptedOut,
  sendCampaignBatch,
  sendingPolicyOf,
  startDueCampaign,
  updateRecipientFromMessage,
} from './campaigns/index.ts';
import {
  beforeContactListRemoved,
  checkListNumbers,
  ContactList,
  ContactListItem,
  eraseFromLists,
  exportListings,
  listImport,
  undoItems,
} from './contactLists/index.ts';
import { beforeFileListRemoved, FileList, fileListChecks, FileListOption } from './fileLists/index.ts';
import { beforeCampaignRemoved } from './index.ts';
import {
  cancelAnsweredSchedules,
  exportSchedules,
  failDiscardedSchedules,
  guardScheduledMessage,
  holdSchedulesOf,
  mayCancelSchedule,
  mergeSchedulesOf,
  refuseHiddenSchedules,
  Schedule,
  sendSchedule,
  updateScheduleFromMessage,
} from './schedules/index.ts';
import {
  exportSequenceRunsOf,
  guardSequenceMessage,
  mayStopSequence,
  mergeSequenceRunsOf,
  pruneSequenceRuns,
  scheduleFollowUps,
  sendFollowUps,
  Sequence,
  SequenceRun,
  startSequenceAction,
  stopSequenceAction,
  stopSequences,
} from './sequences/index.ts';

export const outreach: Module = {
  models: [
    Campaign,
    CampaignRecipient,
    ContactList,
    ContactListItem,
    FileList,
    FileListOption,
    Schedule,
    Sequence,
    SequenceRun,
  ],
  jobs: [
    cancelAnsweredSchedules,
    checkListNumbers,
    failDiscardedSchedules,
    listImport,
    pruneSequenceRuns,
    sendCampaignBatch,
    sendFollowUps,
    sendSchedule,
    startDueCampaign,
    stopSequences,
  ],
  subscribers: [
    on(anyMessageChange, updateRecipientFromMessage),
    on(anyMessageChange, updateScheduleFromMessage),
    on(marketingChosen, applyMarketingChoice),
    followEvents(cancelAnsweredSchedules, mayCancelSchedule),
    followEvents(stopSequences, mayStopSequence),
  ],
  extensions: [
    addAction('sequence.start', startSequenceAction),
    addAction('sequence.stop', stopSequenceAction),
    beforeCampaignRemoved.add(refuseIfSegmentNames('gotCampaign', 'answeredCampaign')),
    beforeConsentGiven.add(refuseIfOptedOut),
    beforeConnectionRemoved.add(refuseIfCampaignUses('connectionId')),
    beforeContactListRemoved.add(refuseIfCampaignUses('contactListId')),
    beforeContactRemoved.add(keepOptOutOf),
    beforeFileListRemoved.add(refuseIfCampaignUses('fileListId')),
    beforeContactsAltered.add(refuseHiddenSchedules),
    beforeTagRemoved.add(refuseIfCampaignUses('tagId')),
    beforeUserLeaves.add(holdSchedulesOf),
    contactColumns.add(campaignColumns),
    contactErasing.add(eraseCampaignDataOf),
    contactErasing.add(eraseFromLists),
    contactExporting.add(exportCampaignDataOf),
    contactExporting.add(exportListings),
    contactExporting.add(exportSchedules),
    contactExporting.add(exportSequenceRunsOf),
    contactTimeline.add(campaignEvents),
    contactsMerging.add(mergeCampaignDataOf),
    contactsMerging.add(mergeSchedulesOf),
    contactsMerging.add(mergeSequenceRunsOf),
    fieldUses.add(usesInTexts('campaigns', sql`name`, sql`status <> 'FINALIZADA'`)),
    fieldUses.add(usesInTexts('file_lists', sql`name`)),
    fieldUses.add(usesInTexts('file_list_options', sql`name`)),
    fieldUses.add(
      usesInTexts(
        'schedules',
        sql`(SELECT name FROM contacts WHERE id = contact_id)`,
        sql`status = 'PENDENTE'`,
      ),
    ),
    fieldUses.add(usesInTexts('sequences', sql`name`)),
    fileListChecks.add(checkFileListTexts),
    importUndoing.add(undoItems),
    inboundInterceptors.add(handleCampaignReply),
    ownVariables.add(async (actor) => (await readCampaignSettings(actor)).variables),
    runQueued.add(({ companyId, connectionId }) => scheduleFollowUps({ companyId }, connectionId)),
    segmentUses.add(campaignsUsingSegment),
    sendingGuards.add(guardScheduledMessage),
    sendingGuards.add(guardSequenceMessage),
    sendingPolicies.add(sendingPolicyOf),
  ],
};
