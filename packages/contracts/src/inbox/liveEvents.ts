import { closingReasons } from './closingReasons/index.ts';
import { messageEvent } from './messages/index.ts';
import { notificationEvent } from './notifications/index.ts';
import { quickMessages } from './quickMessages/index.ts';
import { tags } from './tags/index.ts';
import { tasks } from './tasks/index.ts';
import { ticketEvent } from './tickets/index.ts';
import { timelineEvent } from './timeline/index.ts';
import { presenceEvent } from './typing/index.ts';
import { savedViews } from './views/index.ts';

export const inboxTopics = {
  appMessage: messageEvent,
  closingReason: closingReasons.event,
  presence: presenceEvent,
  quickMessage: quickMessages.event,
  tag: tags.event,
  notification: notificationEvent,
  savedView: savedViews.event,
  task: tasks.event,
  ticket: ticketEvent,
  timeline: timelineEvent,
};
