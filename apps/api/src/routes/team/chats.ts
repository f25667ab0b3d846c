import type { api } from '@balcao/contracts';
import {
  countUnreadChatMessages,
  createChat,
  leaveChat,
  listChatMessages,
  listChats,
  markChatRead,
  removeChat,
  sendChatMessage,
  showChat,
  updateChat,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { deleted } from '../resource.ts';

export const chats: Handlers<typeof api.chats> = {
  list: ({ actor, query }) => listChats(actor, query),
  unread: ({ actor }) => countUnreadChatMessages(actor),
  show: ({ actor, params }) => showChat(actor, params.id),
  create: ({ actor, body }) => createChat(actor, body),
  update: ({ actor, params, body }) => updateChat(actor, params.id, body),
  remove: ({ actor, params, language }) => removeChat(actor, params.id).then(() => deleted(language)),
  leave: ({ actor, params, language }) => leaveChat(actor, params.id).then(() => deleted(language)),
  markRead: ({ actor, params }) => markChatRead(actor, params.id),
  listMessages: ({ actor, params, query }) => listChatMessages(actor, params.id, query),
  send: ({ actor, params, body }) => sendChatMessage(actor, params.id, body),
};
