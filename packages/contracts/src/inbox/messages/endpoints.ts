import { z } from 'zod';
import { templateChoice } from '../../channels/templates/index.ts';
import {
  byId,
  changePage,
  changeQuery,
  cursor,
  endpoint,
  idOf,
  orJson,
  pageNumber,
  pageSize,
  queryFlag,
} from '../../infra/endpoint/index.ts';
import { knownVariables } from '../../infra/variables/index.ts';
import { place } from '../messageContent/index.ts';
import { MOST_CC, ticket } from '../tickets/index.ts';
import { message } from './message.ts';

export const MAX_FILES_IN_A_MESSAGE = 10;

export const messageText = z.string().trim().min(1);

export const clientId = z
  .string()
  .min(1)
  .max(64)
  .optional()
  .describe('Repeat it when you repeat the call, to send only once.');

const messageDraft = z.object({
  body: z
    .union([z.string().meta({ examples: ['Bom dia'] }), z.array(z.string()).max(MAX_FILES_IN_A_MESSAGE)])
    .optional()
    .describe("The text, or the first file's caption, or one caption for each file."),
  clientId,
  quotedMsg: z
    .object({ id: idOf('message') })
    .nullish()
    .describe('In a multipart call, the field `quotedMsg[id]`.'),
  location: place.optional(),
  template: orJson(templateChoice).optional().describe('In place of `body`. A file is its header.'),
  cc: orJson(z.array(z.string()).max(MOST_CC))
    .optional()
    .describe(
      "Those of the ticket's `cc` who get a copy. By default nobody does, since anybody may have joined it.",
    ),
  asDocument: queryFlag
    .optional()
    .describe('Send the files as they are. Otherwise an audio goes as a voice note.'),
});
export type MessageDraft = z.output<typeof messageDraft>;

const historyQuery = z.object({ cursor: cursor.optional(), pageNumber, pageSize: pageSize(20, 1000) });
export type HistoryQuery = z.output<typeof historyQuery>;

const thread = {
  path: '/messages/{ticketId}',
  access: 'messages.send',
  params: z.object({ ticketId: idOf('ticket') }),
} as const;
const oneMessage = { access: 'messages.send', params: byId('message'), output: message } as const;

export const messageEndpoints = {
  list: endpoint({
    summary: "Read a page of one ticket's messages: the newest page first, each page oldest first",
    method: 'GET',
    ...thread,
    access: 'tickets.read',
    query: historyQuery,
    output: z.object({
      messages: z.array(message),
      ticket,
      count: z.int(),
      hasMore: z.boolean(),
      nextCursor: z.string().nullable(),
      earlierTicketId: z
        .int()
        .nullable()
        .describe("On the last page: the contact's previous ticket that you may see."),
    }),
  }),
  listChanged: endpoint({
    summary: 'List the new and changed messages of all tickets that you may see, the earliest change first',
    method: 'GET',
    path: '/messages',
    access: 'tickets.read',
    query: changeQuery.extend({ pageSize: pageSize(100) }),
    output: changePage.extend({ messages: z.array(message), hasMore: z.boolean() }),
  }),
  send: endpoint({
    summary:
      'Reply in a ticket with a text, a location or files. Each file is a message; the answer is the last',
    method: 'POST',
    ...thread,
    upload: { field: 'medias', most: MAX_FILES_IN_A_MESSAGE },
    body: messageDraft,
    output: message,
  }),
  edit: endpoint({
    summary: 'Edit a text that we sent',
    method: 'PUT',
    path: '/messages/{id}',
    ...oneMessage,
    body: z.object({ body: messageText.superRefine(knownVariables) }),
  }),
  remove: endpoint({
    summary: 'Delete a message of ours on WhatsApp, or discard one that has not left',
    method: 'DELETE',
    path: '/messages/{id}',
    ...oneMessage,
  }),
  react: endpoint({
    summary: "Set the company's reaction to a message. An empty one removes it",
    method: 'PUT',
    path: '/messages/{id}/reaction',
    ...oneMessage,
    body: z.object({
      emoji: z.union([
        z
          .emoji()
          .max(32)
          .meta({ examples: ['👍'] }),
        z.literal(''),
      ]),
    }),
  }),
  forward: endpoint({
    summary: 'Forward a message to a contact. The answer is the copy',
    method: 'POST',
    path: '/messages/{id}/forward',
    ...oneMessage,
    body: z.object({ contactId: idOf('contact'), clientId }),
  }),
  retry: endpoint({
    summary: 'Send a failed message again, or download again media that failed',
    method: 'POST',
    path: '/messages/{id}/retry',
    ...oneMessage,
  }),
};
