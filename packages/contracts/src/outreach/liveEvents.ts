import { campaigns } from './campaigns/index.ts';
import { contactListItemEvent, contactLists } from './contactLists/index.ts';
import { fileLists } from './fileLists/index.ts';
import { schedules } from './schedules/index.ts';
import { sequences } from './sequences/index.ts';

export const outreachTopics = {
  campaign: campaigns.event,
  contactList: contactLists.event,
  contactListItem: contactListItemEvent,
  fileList: fileLists.event,
  schedule: schedules.event,
  sequence: sequences.event,
};
