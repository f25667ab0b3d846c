export {
  campaignSettingEndpoints as campaignSettings,
  campaignEndpoints as campaigns,
  optOutEndpoints as optOuts,
} from './campaigns/index.ts';
export {
  contactListItemEndpoints as contactListItems,
  contactListEndpoints as contactLists,
} from './contactLists/index.ts';
export { fileListEndpoints as fileLists } from './fileLists/index.ts';
export { scheduleEndpoints as schedules } from './schedules/index.ts';
export { sequenceEndpoints as sequences } from './sequences/index.ts';
