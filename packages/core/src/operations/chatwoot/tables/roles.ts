import { profilesWith, rolePermissions, type RolePermission, type Translated } from '@balcao/contracts';
import { z } from 'zod';
import { query, queryOne, sql } from '../../../infra/database/index.ts';
import { now } from '../../../infra/runtime/index.ts';
import { freeName, type Mapping, type Row } from '../../moveIn/index.ts';
import { languageOf } from '../joins.ts';

const AGENT: Translated = { pt: 'Agente do Chatwoot', en: 'Chatwoot agent', es: 'Agente de Chatwoot' };
const OUR_AGENTS = rolePermissions.filter((permission) => profilesWith[permission].includes('user'));

const OURS_FOR = new Map<string, RolePermission[]>([
  ['conversation_manage', ['tickets.peek']],
  ['contact_manage', ['contacts.read', 'contacts.manage']],
  ['report_manage', ['dashboard.read', 'dashboard.readAll']],
]);

/** The permissions of a custom role that show more than its holder's own conversations. */
export const SEE_INBOXES = ['conversation_manage', 'conversation_unassigned_manage'];

/** There, an agent also sees what colleagues are attending, which ours do not. */
export async function agentRoleOf(row: Row): Promise<number> {
  const name = AGENT[languageOf(row)];
  const permissions: RolePermission[] = [...OUR_AGENTS, 'tickets.peek'];
  await query(sql`
    INSERT INTO roles (company_id, name, permissions, created_at, updated_at)
    VALUES (${row.companyId}, ${name}, ${permissions}, ${now()}, ${now()}) ON CONFLICT DO NOTHING`);
  const role = sql`SELECT id FROM roles WHERE company_id = ${row.companyId} AND fold(name) = fold(${name})`;
  return (await queryOne<{ id: number }>(role)).id;
}

function permissionsLike(given: string[]): RolePermission[] {
  const attends = given.some((one) => one.startsWith('conversation_'));
  return [...new Set([...(attends ? OUR_AGENTS : []), ...given.flatMap((one) => OURS_FOR.get(one) ?? [])])];
}

export const customRoles: Mapping = {
  table: 'custom_roles',
  into: 'roles',
  needs: ['id', 'name', 'permissions'],
  isOneByOne: true,
  async convert(row) {
    const given = z.array(z.string()).safeParse(row.json('permissions')).data ?? [];
    if (given.includes('conversation_unassigned_manage') && !given.includes('conversation_manage'))
      row.change('its holders also see the resolved conversations of their inboxes');
    return { name: await freeName(row, 'roles'), permissions: permissionsLike(given) };
  },
};
