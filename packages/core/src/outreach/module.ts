import { beforeUserLeaves } from '../accounts/users/index.ts';
import { beforeConnectionRemoved, marketingChosen } from '../channels/connections/index.ts';
import { beforeContactRemoved, beforeContactsAltered, contactsMerging } from '../contacts/records/index.ts';
import { anyMessageChange, inboundInterceptors } from '../inbox/messages/index.ts';
import { contactErasing, contactExporting } from '../inbox/privacy/index.ts';
import { beforeTagRemoved } from '../inbox/tags/index.ts';
import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import {
  applyMarketingChoice,
  Campaign,
  CampaignRecipient,
  checkFileListTexts,
  eraseCampaignDataOf,
  exportCampaignDataOf,
  handleCampaignReply,
  keepOptOutOf,
  mergeCampaignDataOf,
  refuseIfCampaignUses,
  sendCampaignBatch,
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
} from './contactLists/index.ts';
import { beforeFileListRemoved, FileList, fileListChecks, FileListOption } from './fileLists/index.ts';
import {
  exportSchedules,
  failDiscardedSchedules,
  holdSchedulesOf,
  mergeSchedulesOf,
  refuseHiddenSchedules,
  Schedule,
  sendSchedule,
  updateScheduleFromMessage,
} from './schedules/index.ts';

export const outreach: Module = {
  models: [Campaign, CampaignRecipient, ContactList, ContactListItem, FileList, FileListOption, Schedule],
  jobs: [
    checkListNumbers,
    failDiscardedSchedules,
    listImport,
    sendCampaignBatch,
    sendSchedule,
    startDueCampaign,
  ],
  subscribers: [
    on(anyMessageChange, updateRecipientFromMessage),
    on(anyMessageChange, updateScheduleFromMessage),
    on(marketingChosen, applyMarketingChoice),
  ],
  extensions: [
    beforeConnectionRemoved.add(refuseIfCampaignUses('connectionId')),
    beforeContactListRemoved.add(refuseIfCampaignUses('contactListId')),
    beforeContactRemoved.add(keepOptOutOf),
    beforeFileListRemoved.add(refuseIfCampaignUses('fileListId')),
    beforeContactsAltered.add(refuseHiddenSchedules),
    beforeTagRemoved.add(refuseIfCampaignUses('tagId')),
    beforeUserLeaves.add(holdSchedulesOf),
    contactErasing.add(eraseCampaignDataOf),
    contactErasing.add(eraseFromLists),
    contactExporting.add(exportCampaignDataOf),
    contactExporting.add(exportListings),
    contactExporting.add(exportSchedules),
    contactsMerging.add(mergeCampaignDataOf),
    contactsMerging.add(mergeSchedulesOf),
    fileListChecks.add(checkFileListTexts),
    inboundInterceptors.add(handleCampaignReply),
  ],
};
