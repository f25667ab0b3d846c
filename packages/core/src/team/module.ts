import { beforeUserLeaves } from '../accounts/users/index.ts';
import { messageEvents } from '../inbox/messages/index.ts';
import { notificationCreated } from '../inbox/notifications/index.ts';
import { agentReplied, ticketEvents } from '../inbox/tickets/index.ts';
import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { Announcement } from './announcements/index.ts';
import { Chat, handOverChats } from './chats/index.ts';
import { completeChecklist } from './checklist/index.ts';
import { Help } from './helps/index.ts';
import {
  pushMessage,
  pushNotification,
  pushTransfer,
  scheduleNotificationPush,
  schedulePush,
  scheduleTransferPush,
} from './push/index.ts';

export const team: Module = {
  models: [Announcement, Chat, Help],
  jobs: [pushMessage, pushNotification, pushTransfer],
  subscribers: [
    on(agentReplied, completeChecklist),
    on(messageEvents.received, schedulePush),
    on(notificationCreated, scheduleNotificationPush),
    on([ticketEvents.transferred, ticketEvents.reopened], scheduleTransferPush),
  ],
  extensions: [beforeUserLeaves.add(handOverChats)],
};
