import { roles } from '@balcao/contracts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { room, signal } from '../../infra/realtime/index.ts';
import { assertRoomIn, assertUnique, defineResource, namesIn } from '../crud/index.ts';
import { assertHoldsAll } from './rights.ts';
import { Role } from './Role.ts';

const MOST_ROLES = 100;

export const roleService = defineResource({
  contract: roles,
  model: Role,
  notFound: 'ERR_NO_ROLE_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (role) => [{ rooms: [room.everyone], record: role }],

  async save(actor, role, changes) {
    const { companyId } = actor;
    const isNew = role.isNewRecord;
    if (isNew) await assertRoomIn('roles', sql`company_id = ${companyId}`, MOST_ROLES);
    assertHoldsAll(actor, [...(role.permissions ?? []), ...(changes.permissions ?? [])]);
    role.set(changes);
    await assertUnique(role, 'name', 'ERR_DUPLICATED_NAME');
    await role.save();
    if (!isNew) signal('accessChanged', { companyId });
  },

  async remove(actor, role) {
    assertHoldsAll(actor, role.permissions);
    const { names, count } = await namesIn(sql`SELECT name FROM users WHERE role_id = ${role.id}`);
    if (count > 0) throw new AppError('ERR_ROLE_IN_USE', { values: { names } });
    await role.destroy();
  },
});
