import { z } from 'zod';
import { profiles, rolePermissions } from '../../infra/access/index.ts';
import { endpoint, formName, idsOf, nullableIdOf, resource } from '../../infra/endpoint/index.ts';

const rolePermission = z.enum(rolePermissions);

export const roles = resource({
  name: 'role',
  path: '/roles',
  listKey: null,
  read: 'directory.read',
  manage: 'roles.manage',
  record: z.object({ id: z.int(), name: z.string(), permissions: z.array(z.string()) }).meta({ id: 'Role' }),
  draft: z.object({
    name: formName,
    permissions: z
      .array(rolePermission)
      .max(1000)
      .transform((given) => rolePermissions.filter((permission) => given.includes(permission)))
      .describe('Keys from `GET /permissions`, and only those that the caller has.'),
  }),
});
export type Role = z.output<typeof roles.record>;

const permission = z.object({
  key: rolePermission,
  area: z.string(),
  name: z.string(),
  profiles: z.array(z.enum(profiles)).describe('The built-in roles that have it.'),
  isCompanyWide: z.boolean().describe('A user who is limited to stores never has it.'),
  needs: z.array(rolePermission).describe('It is of little use without these.'),
});
export type DescribedPermission = z.output<typeof permission>;

export const roleEndpoints = {
  ...roles.endpoints,
  listPermissions: endpoint({
    summary: 'List what a role can be given, in the language of `Accept-Language`',
    method: 'GET',
    path: '/permissions',
    access: 'directory.read',
    output: z.array(permission),
  }),
};

/** What a user or an invitation is given. */
export const rightsDraft = z
  .object({
    profile: z.enum(profiles),
    roleId: nullableIdOf('role').describe("A role of the company's own, in place of `profile`."),
    queueIds: idsOf('queue'),
    storeIds: idsOf('store').describe('Limits the user to these stores. Empty is the whole company.'),
  })
  .partial();
