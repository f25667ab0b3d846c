import { announcements } from './announcements/index.ts';
import { chatEvent } from './chats/index.ts';
import { checklistEvent } from './checklist/index.ts';
import { helps } from './helps/index.ts';

export const teamTopics = {
  announcement: announcements.event,
  chat: chatEvent,
  checklist: checklistEvent,
  help: helps.event,
};
