export { announcementEndpoints as announcements } from './announcements/index.ts';
export { chatEndpoints as chats } from './chats/index.ts';
export { checklistEndpoints as checklist } from './checklist/index.ts';
export { helpEndpoints as helps } from './helps/index.ts';
export { pushEndpoints as push } from './push/index.ts';
