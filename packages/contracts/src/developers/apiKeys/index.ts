import { z } from 'zod';
import { rolePermissions, type Permission } from '../../infra/access/index.ts';
import { byId, companyTime, endpoint, instant, resource } from '../../infra/endpoint/index.ts';

/** What tells a key from a person's token, and lets a scanner of leaked secrets find one. */
export const API_KEY_PREFIX = 'balcao_';

/** No call that needs one of these takes a key. */
export const permissionsOfPeople: readonly Permission[] = [
  'account.use',
  'chats.use',
  'platform.manage',
  'roles.manage',
  'security.manage',
  'users.manage',
];

/** A key has no queues and attends nobody, so it sees as far as its maker: each of these comes with the permission beside it. */
export const permissionsOfReach: Partial<Record<Permission, Permission>> = {
  'tickets.peek': 'tickets.read',
  'tickets.readAll': 'tickets.read',
  'deals.readAll': 'deals.manage',
  'dashboard.readAll': 'dashboard.read',
};

export const DEFAULT_CALLS_PER_MINUTE = 6000;
export const MOST_CALLS_PER_MINUTE = 60_000;

export const apiKeys = resource({
  name: 'apiKey',
  path: '/api-keys',
  listKey: null,
  read: 'api.manage',
  manage: 'api.manage',
  planFlag: 'useExternalApi',
  record: z
    .object({
      id: z.int(),
      name: z.string(),
      permissions: z.array(z.string()).describe('As chosen. It has those of them that its maker has now.'),
      isReadOnly: z.boolean().describe('It may only GET, whatever its permissions.'),
      maker: z.object({ id: z.int(), name: z.string(), active: z.boolean() }),
      ending: z.string().describe("The token's last characters."),
      callsPerMinute: z.int(),
      expiresAt: instant.nullable(),
      formerTokenUntil: instant
        .nullable()
        .describe('Until then, the token from before the last rotation works too.'),
      isHeld: z
        .boolean()
        .describe('A restore has paused it, since it may have been revoked after the backup.'),
      lastUsedAt: instant.nullable().describe('To the minute.'),
      createdAt: instant,
    })
    .meta({ id: 'ApiKey' }),
  draft: z.object({
    name: z.string().trim().min(1).max(100),
    permissions: z.array(z.enum(rolePermissions)).max(200),
    isReadOnly: z.boolean().optional(),
    expiresAt: companyTime.nullable().optional(),
    callsPerMinute: z.int().min(1).max(MOST_CALLS_PER_MINUTE).optional(),
    isHeld: z.literal(false).optional().describe('Resumes it after a restore.'),
  }),
});
export type ApiKey = z.output<typeof apiKeys.record>;
export type ApiKeyDraft = z.output<typeof apiKeys.draft>;

const showingToken = {
  showsSecret: true,
  output: apiKeys.record
    .extend({ token: z.string().describe('Shown only this once.') })
    .meta({ id: 'NewApiKey' }),
};

export const apiKeyEndpoints = {
  ...apiKeys.endpoints,
  create: endpoint({
    ...apiKeys.endpoints.create,
    summary: 'Make an API key, with some of your permissions',
    ...showingToken,
  }),
  remove: endpoint({ ...apiKeys.endpoints.remove, summary: 'Revoke an API key, at once' }),
  rotate: endpoint({
    summary: "Replace a key's token. You become its maker",
    method: 'POST',
    path: '/api-keys/{id}/rotate',
    access: 'api.manage',
    planFlag: 'useExternalApi',
    params: byId('apiKey'),
    body: z.object({
      graceHours: z
        .int()
        .min(0)
        .max(168)
        .default(0)
        .describe('For how long the present token still works. Only its maker may give any.'),
    }),
    ...showingToken,
  }),
};
