import type { api } from '@balcao/contracts';
import { listNotifications, markNotificationsRead } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const notifications: Handlers<typeof api.notifications> = {
  list: ({ actor }) => listNotifications(actor),
  markRead: ({ actor, body }) => markNotificationsRead(actor, body.ids).then(() => listNotifications(actor)),
};
