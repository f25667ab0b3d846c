import { z } from 'zod';
import { profiles } from '../../infra/access/index.ts';
import {
  byId,
  emailAddress,
  endpoint,
  formName,
  longListQuery,
  nullableIdOf,
  resource,
} from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { languages } from '../../infra/language/index.ts';
import { queueLabel } from '../queues/index.ts';
import { rightsDraft } from '../roles/index.ts';

/** bcrypt ignores whatever comes after this many bytes. */
const MAX_PASSWORD_BYTES = 72;

/** The rule for every new password. */
export const password = z
  .string()
  .max(50)
  .refine(
    (text) => text.length >= 8 && [/\p{Lu}/u, /\p{Ll}/u, /\d/].every((kind) => kind.test(text)),
    because('strongPassword'),
  )
  .refine((text) => new TextEncoder().encode(text).length <= MAX_PASSWORD_BYTES, because('passwordBytes'))
  .describe('8 characters or more, with upper case, lower case and a digit.');

/** What every colleague may read. */
const colleague = z.object({
  id: z.int(),
  companyId: z.int(),
  name: z.string(),
  profile: z.enum(profiles).describe("`user` for one who has a role of the company's own."),
  roleId: z.int().nullable(),
  role: z.object({ id: z.int(), name: z.string() }).nullable(),
  storeIds: z.array(z.int()),
  active: z.boolean(),
  isAway: z.boolean(),
  queues: z.array(queueLabel),
});

/** What only admins and the user may read. */
const account = z.object({
  email: z.string(),
  super: z.boolean(),
  hasTwoStep: z.boolean(),
  allTicket: z.enum(['enabled', 'desabled']),
  whatsappId: z.int().nullable(),
  language: z.enum(languages).nullable(),
});

export const userAsColleague = colleague;
export const ownUser = colleague.extend(account.shape);

export const users = resource({
  name: 'user',
  path: '/users',
  listKey: 'users',
  read: 'directory.read',
  manage: 'users.manage',
  record: colleague.extend(account.partial().shape).meta({ id: 'User' }),
  draft: z.object({
    name: formName,
    email: emailAddress,
    password,
    ...rightsDraft.shape,
    allTicket: z
      .enum(['enabled', 'desabled', 'disabled'])
      .transform((value) => (value === 'enabled' ? value : 'desabled'))
      .optional(),
    whatsappId: nullableIdOf('whatsapp').optional(),
    language: z.enum(languages).nullable().optional(),
    active: z.boolean().optional(),
    super: z.boolean().optional(),
  }),
});

/** A form leaves the password empty to keep it. */
export const userChanges = users.draft.partial().extend({
  password: z.union([password, z.literal('')]).optional(),
  currentPassword: z.string().max(200).optional().describe("Needed to change one's own e-mail or password."),
});
export type UserChanges = z.output<typeof userChanges>;

export const userEndpoints = {
  ...users.endpoints,
  update: endpoint({
    ...users.endpoints.update,
    orSelf: true,
    rateLimit: 'currentPassword',
    body: userChanges,
  }),
  removeTwoStep: endpoint({
    summary: 'Turn off the two-step sign-in of a colleague who lost their phone',
    method: 'DELETE',
    path: '/users/{id}/two-step',
    access: 'users.manage',
    params: byId('user'),
    output: users.record,
  }),
  listAll: endpoint({
    summary: 'List every user, in long pages',
    method: 'GET',
    path: '/users/list',
    access: 'directory.read',
    query: longListQuery,
    output: z.array(users.record),
  }),
};

export type User = z.output<typeof users.record>;
