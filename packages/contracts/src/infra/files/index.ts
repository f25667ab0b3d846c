import { z } from 'zod';
import { download, endpoint, queryFlag } from '../endpoint/index.ts';

export const fileEndpoints = {
  read: endpoint({
    summary: "Read a stored file. A message's file opens only to those who may see its ticket",
    method: 'GET',
    path: '/public/{path}',
    access: 'account.use',
    orCookie: true,
    audit: false,
    params: z.object({ path: z.string().max(100).meta({ 'x-refers-to': 'file' }) }),
    query: z.object({ download: queryFlag.optional().describe('Save it, though a browser could show it.') }),
    output: download,
  }),
  readSigned: endpoint({
    summary: 'Read a stored file by a link that a webhook gave',
    method: 'GET',
    path: '/shared/{path}',
    access: 'public',
    params: z.object({ path: z.string().max(100) }),
    query: z.object({ expires: z.coerce.number<string>(), signature: z.string().max(100) }),
    output: download,
  }),
  limits: endpoint({
    summary: "Read the install's limits, to refuse a file before uploading it",
    method: 'GET',
    path: '/limits',
    access: 'account.use',
    output: z.object({ uploadBytes: z.int(), sheetBytes: z.int(), messageLength: z.int() }),
  }),
};
