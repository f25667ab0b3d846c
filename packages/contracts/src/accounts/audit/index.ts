import { z } from 'zod';
import { profilesWith } from '../../infra/access/index.ts';
import { download, endpoint, idOf, instant, listQuery, type Endpoint } from '../../infra/endpoint/index.ts';

export const auditKinds = ['signIn', 'change', 'peek', 'export'] as const;
export type AuditKind = (typeof auditKinds)[number];

/** Unless an endpoint says otherwise, a download is an export, and what needs an admin or a super is a change. */
export function auditKindOf({ audit, method, access, output }: Endpoint): AuditKind | undefined {
  if (audit !== undefined) return audit || undefined;
  if (access === 'public' || access === 'connectionToken') return undefined;
  if (method === 'GET') return output === download ? 'export' : undefined;
  return profilesWith[access].includes('supervisor') ? undefined : 'change';
}

const change = z.object({
  field: z
    .string()
    .describe('A reference such as `planId` comes as `plan`, with the names that the records had then.'),
  from: z.string(),
  to: z.string(),
});
export type AuditChange = z.output<typeof change>;

export const auditEntry = z
  .object({
    id: z.int(),
    kind: z.enum(auditKinds),
    action: z.string().describe("The call's `operationId`, or `auth.refused` for a failed sign-in."),
    userId: z.int().nullable().describe('Null for the command line, and for an API key.'),
    apiKeyId: z.int().nullable(),
    userName: z.string().describe("The user's or the key's, as it was then."),
    subject: z.string().describe("The record's name. A contact is named only by its id."),
    changes: z.array(change),
    address: z.string(),
    createdAt: instant,
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.output<typeof auditEntry>;

const auditQuery = listQuery.extend({ kind: z.enum(auditKinds).optional(), userId: idOf('user').optional() });
export type AuditQuery = z.output<typeof auditQuery>;

export const auditEndpoints = {
  list: endpoint({
    summary: "List the company's sign-ins, administrative changes, peeks and exports, newest first",
    method: 'GET',
    path: '/audit',
    access: 'audit.read',
    query: auditQuery,
    output: z.object({ records: z.array(auditEntry), hasMore: z.boolean() }),
  }),
};
