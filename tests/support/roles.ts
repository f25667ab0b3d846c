import { rolePermissions } from '@balcao/contracts';

let serial = 0;

export const givenStore = ({ admin }, name = `Loja ${++serial}`) =>
  admin.post('/stores', { name, address: 'Rua Um', phone: '11988887777' });

/** A signed-in user with a new role of the company's own. */
export async function givenHolder(company, permissions, fields = {}) {
  const { id: roleId } = await company.admin.post('/roles', { name: `Perfil ${++serial}`, permissions });
  return { ...(await company.user({ roleId, ...fields })), roleId };
}

export const randomPermissions = (random, share = 0.6) => rolePermissions.filter(() => random.chance(share));
