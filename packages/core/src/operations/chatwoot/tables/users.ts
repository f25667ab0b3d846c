import { freeEmail, passwordHashOf, Skip, type Cells, type Mapping, type Row } from '../../moveIn/index.ts';
import { LOCALE } from '../joins.ts';
import { agentRoleOf } from './roles.ts';

const ADMINISTRATOR = 1;

/** They come as members of their accounts. */
export const users: Mapping = {
  table: 'users',
  needs: ['id', 'email'],
  joins: { is_member: 'EXISTS (SELECT FROM account_users WHERE user_id = t.id)' },
  alsoReads: { columns: ['name', 'email', 'encrypted_password', 'confirmed_at', 'sign_in_count'] },
  convert(row) {
    if (!row.flag('is_member')) throw new Skip('they are in no account');
    if (row.text('type') === 'SuperAdmin')
      row.change('they were a super admin, and are not one here unless a super makes them one');
    if (row.flag('otp_required_for_login')) row.change('their two-step sign-in must be set up again');
  },
};

/** One who never proved the address could not sign in there, and must not here. */
function passwordOf(row: Row, user: Cells): string {
  if (!user.has('confirmed_at') || user.value('confirmed_at') || user.count('sign_in_count') > 0)
    return passwordHashOf(row, user.text('encrypted_password'));
  row.change('they never confirmed their e-mail, and must set a password');
  return '';
}

export const members: Mapping = {
  table: 'account_users',
  into: 'users',
  needs: ['id', 'user_id', 'role'],
  joins: { user: 'SELECT row_to_json(users) FROM users WHERE id = t.user_id', locale: LOCALE },
  refers: { custom_role_id: 'custom_roles' },
  alsoReads: { columns: ['user_id'] },
  isOneByOne: true,
  async convert(row) {
    const user = row.part('user');
    if (!user.has('id')) throw new Skip('its user_id leads nowhere');
    const isAdmin = row.count('role') === ADMINISTRATOR;
    return {
      name: user.text('name'),
      email: await freeEmail(row, user.text('email'), row.text('account_id')),
      password_hash: passwordOf(row, user),
      profile: isAdmin ? 'admin' : 'user',
      role_id: isAdmin ? null : (row.idOf('custom_role_id') ?? (await agentRoleOf(row))),
    };
  },
};
