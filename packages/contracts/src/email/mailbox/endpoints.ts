import { z } from 'zod';
import { byId, endpoint, queryFlag } from '../../infra/endpoint/index.ts';

export const mailboxEndpoints = {
  setup: endpoint({
    summary: "Read the redirect address to enter in the company's app at Google or Microsoft",
    method: 'GET',
    path: '/mailboxes/setup',
    access: 'connections.manage',
    needsHttp: true,
    output: z.object({ redirectUri: z.string() }),
  }),
  startSignIn: endpoint({
    summary: "Give the address at which a mailbox's owner lets it be used",
    method: 'POST',
    path: '/whatsapp/{id}/mailbox-sign-in',
    access: 'connections.manage',
    audit: false,
    needsHttp: true,
    params: byId('whatsapp'),
    output: z.object({ url: z.string() }),
  }),
  finishSignIn: endpoint({
    summary: 'Connect a mailbox with what Google or Microsoft sent back',
    method: 'POST',
    path: '/mailboxes/sign-in',
    access: 'connections.manage',
    audit: 'change',
    runsOutsideTransaction: true,
    body: z.object({ code: z.string().min(1).max(4096), state: z.string().min(1).max(2048) }),
    output: z.object({ id: z.int().describe('Of the connection.') }),
  }),
  original: endpoint({
    summary: 'Read a mail as it was written, with its HTML sanitised',
    method: 'GET',
    path: '/messages/{id}/original',
    access: 'tickets.read',
    params: byId('message'),
    query: z.object({
      remotePictures: queryFlag
        .optional()
        .describe('Fetch them, which may tell the sender that it was read.'),
    }),
    output: z.object({ html: z.string(), blockedPictures: z.int() }),
  }),
};
