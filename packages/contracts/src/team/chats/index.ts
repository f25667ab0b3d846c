import { z } from 'zod';
import {
  byId,
  confirmation,
  cursor,
  endpoint,
  idOf,
  instant,
  listQuery,
  pageNumber,
} from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';

const person = z.object({ id: z.int(), name: z.string() });

export const chat = z
  .object({
    id: z.int(),
    uuid: z.uuid(),
    title: z.string(),
    ownerId: z.int().nullable(),
    lastMessage: z.string(),
    users: z.array(z.object({ userId: z.int(), unreads: z.int(), user: person })),
    updatedAt: instant,
    revision: z.int().describe('Grows with every change: of two copies, keep the higher.'),
  })
  .meta({ id: 'Chat' });
export type Chat = z.output<typeof chat>;

export const chatMessage = z
  .object({
    id: z.int(),
    chatId: z.int(),
    clientId: z.string().nullable(),
    senderId: z.int().nullable(),
    sender: person.extend({ id: z.int().nullable().describe('Null once the user is deleted.') }),
    message: z.string(),
    createdAt: instant,
  })
  .meta({ id: 'ChatMessage' });
export type ChatMessage = z.output<typeof chatMessage>;

export const chatDraft = z.object({
  title: z
    .string()
    .trim()
    .max(100)
    .refine((title) => title !== '', because('chatTitle', { whenEmpty: true })),
  users: z
    .array(z.union([idOf('user'), z.object({ id: idOf('user') }).transform(({ id }) => id)]))
    .max(500)
    .refine((ids) => ids.length > 0, because('chatUsers'))
    .describe('The members, as ids or as `{id}`. The owner is always one.'),
});
export type ChatDraft = z.output<typeof chatDraft>;

export const CHAT_MESSAGE_LENGTH = 10_000;

const chatting = { access: 'chats.use', planFlag: 'useInternalChat' } as const;
const one = { ...chatting, params: byId('chat') };

export const chatEndpoints = {
  list: endpoint({
    summary: 'List your internal chats, latest first',
    method: 'GET',
    path: '/chats',
    ...chatting,
    query: listQuery,
    output: z.object({ records: z.array(chat), count: z.int(), hasMore: z.boolean() }),
  }),
  unread: endpoint({
    summary: 'Count your unread internal messages',
    method: 'GET',
    path: '/chats/unread',
    ...chatting,
    output: z.object({ count: z.int() }),
  }),
  show: endpoint({
    summary: 'Read one of your chats, by its id or its uuid',
    method: 'GET',
    path: '/chats/{id}',
    ...chatting,
    params: z.object({ id: z.union([idOf('chat'), z.uuid()]) }),
    output: chat,
  }),
  create: endpoint({
    summary: 'Start a chat',
    method: 'POST',
    path: '/chats',
    ...chatting,
    body: chatDraft,
    output: chat,
  }),
  update: endpoint({
    summary: 'Change the title or the members of a chat that you own',
    method: 'PUT',
    path: '/chats/{id}',
    ...one,
    body: chatDraft.partial(),
    output: chat,
  }),
  remove: endpoint({
    summary: 'Delete a chat that you own',
    method: 'DELETE',
    path: '/chats/{id}',
    ...one,
    output: confirmation,
  }),
  leave: endpoint({
    summary: 'Leave a chat. It passes to another member if it was yours, and is deleted if there is none',
    method: 'POST',
    path: '/chats/{id}/leave',
    ...one,
    output: confirmation,
  }),
  markRead: endpoint({
    summary: 'Mark a chat as read by you',
    method: 'POST',
    path: '/chats/{id}/read',
    ...one,
    output: chat,
  }),
  listMessages: endpoint({
    summary: "Read a page of a chat's messages. The first page holds the newest, oldest first",
    method: 'GET',
    path: '/chats/{id}/messages',
    ...one,
    query: z.object({ pageNumber, cursor: cursor.optional() }),
    output: z.object({
      records: z.array(chatMessage),
      count: z.int(),
      hasMore: z.boolean(),
      nextCursor: z.string().nullable(),
    }),
  }),
  send: endpoint({
    summary: 'Write in a chat',
    method: 'POST',
    path: '/chats/{id}/messages',
    ...one,
    body: z.object({
      message: z.string().trim().min(1).max(CHAT_MESSAGE_LENGTH),
      clientId: z.string().max(64).optional().describe('A request repeated with it adds nothing.'),
    }),
    output: chatMessage,
  }),
};

/** Sent to the members alone. `delete` also reaches whoever was taken out of the chat. */
export const chatEvent = z.discriminatedUnion('action', [
  z.object({ action: z.enum(['create', 'update']), chat, record: chat }),
  z.object({ action: z.literal('new-message'), chat, newMessage: chatMessage }),
  z.object({ action: z.literal('delete'), id: z.int() }),
]);
