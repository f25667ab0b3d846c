import {
  isCompanyWide,
  permissionsOf,
  profilesWith,
  type Profile,
  type RolePermission,
} from '@balcao/contracts';
import type { Actor, Member } from '../../infra/access/index.ts';
import { allOf, query, Sql, sql } from '../../infra/database/index.ts';
import { signal } from '../../infra/realtime/index.ts';

// What a user may do and see, read from their row. Each piece is for a statement on `users`.

const placesWhere = (condition: Sql) => sql`json_build_object(
  'queueIds', ARRAY(SELECT id FROM queues WHERE company_id = users.company_id AND ${condition}),
  'connectionIds', ARRAY(SELECT id FROM connections WHERE company_id = users.company_id AND ${condition}))`;

export const MEMBER_COLUMNS = sql`
  users.id AS user_id, users.company_id, profile, super, all_ticket,
  (SELECT json_build_object('permissions', permissions) FROM roles WHERE id = users.role_id) AS role,
  to_json(ARRAY(SELECT queue_id FROM user_queues WHERE user_id = users.id)) AS queue_ids,
  CASE WHEN store_ids <> '{}' THEN json_build_object('storeIds', store_ids,
    'own', ${placesWhere(sql`store_id = ANY(store_ids)`)}, 'shared', ${placesWhere(sql`store_id IS NULL`)}) END AS store_limit,
  EXISTS (SELECT FROM settings WHERE company_id = users.company_id AND key = 'agentsManageConnections' AND value = 'enabled')
    AS agents_manage_connections`.flattened();

export interface MemberRow extends Omit<Member, 'permissions'> {
  profile: Profile;
  super: boolean;
  role: { permissions: string[] } | null;
  agentsManageConnections: boolean;
}

export function memberOf(row: MemberRow): Member {
  const { companyId, userId, queueIds, allTicket, storeLimit } = row;
  const permissions = permissionsOf({ ...row, storeIds: storeLimit?.storeIds });
  // For a role of the company's own too, or it could make an agent who has more than it does.
  if (
    row.agentsManageConnections &&
    permissions.includes('connections.reconnect') &&
    !permissions.includes('connections.manage')
  )
    permissions.push('connections.manage');
  return { companyId, userId, permissions, queueIds, allTicket, storeLimit };
}

/** A company's active users, or those of them who meet a condition. */
export async function readMembers(
  { companyId }: Actor,
  among = sql`true`,
): Promise<(Member & { name: string })[]> {
  const rows = await query<MemberRow & { name: string }>(sql`
    SELECT ${MEMBER_COLUMNS}, name FROM users WHERE company_id = ${companyId} AND active AND ${among} ORDER BY fold(name), id`);
  return rows.map((row) => ({ ...memberOf(row), name: row.name }));
}

/** Nothing for one who is disabled or gone. */
export const readMember = async (actor: Actor, userId: number | null) =>
  (await readMembers(actor, sql`id = ${userId}`)).at(0);

/** `can`, as a condition. */
export const holds = (permission: RolePermission): Sql =>
  allOf(
    sql`CASE WHEN users.role_id IS NULL THEN users.profile = ANY(${profilesWith[permission]})
      ELSE users.role_id IN (SELECT id FROM roles WHERE ${permission} = ANY(permissions)) END`,
    isCompanyWide(permission) && sql`users.store_ids = '{}'`,
  );

export const answersCustomers: Sql = allOf(sql`users.active`, holds('tickets.read'), holds('messages.send'));

/** Call it when a queue or a connection is added, or changes store: it may now be in somebody's sight, or out of it. */
export async function reviewStoreLimits({ companyId }: Actor): Promise<void> {
  const limited = await query(
    sql`SELECT FROM users WHERE company_id = ${companyId} AND store_ids <> '{}' LIMIT 1`,
  );
  if (limited.length > 0) signal('accessChanged', { companyId });
}
