import { permissionsOf, rolePermissions, type RolePermission } from '@balcao/contracts';
import { queueService, roleService, sellerService, storeService, userService } from '@balcao/core';
import { PASSWORD, type DemoCompany } from './company.ts';

const MANAGER_PERMISSIONS: RolePermission[] = [
  ...rolePermissions.filter((permission) => permissionsOf({ profile: 'user' }).includes(permission)),
  'tickets.peek',
  'tickets.readAll',
  'dashboard.read',
  'dashboard.readAll',
  'supervision.read',
  'users.manage',
];

/** The workshop is the north store's, whose manager sees nothing else. */
export async function seedStores({ staff: { admin }, queues }: DemoCompany): Promise<void> {
  const centre = await storeService.create(admin, {
    crmId: 'L1',
    name: 'Loja Centro',
    address: 'Rua das Oficinas, 120',
    phone: '1130000100',
  });
  const north = await storeService.create(admin, {
    crmId: 'L2',
    name: 'Loja Norte',
    address: 'Avenida dos Ipês, 2.450',
    phone: '1130000200',
  });
  for (const id of [queues.sales, queues.finance])
    await queueService.update(admin, id, { storeId: centre.id });
  await queueService.update(admin, queues.workshop, { storeId: north.id });
  const { id: roleId } = await roleService.create(admin, {
    name: 'Gerente de loja',
    permissions: MANAGER_PERMISSIONS,
  });
  await userService.create(admin, {
    name: 'Lívia Prates',
    email: 'manager@demo.test',
    password: PASSWORD,
    roleId,
    storeIds: [north.id],
    queueIds: [queues.workshop],
  });
  const team = [
    { name: 'Ester Campos', email: 'admin@demo.test', storeId: centre.id },
    { name: 'Caetano Pires', email: 'caetano@demo.test', storeId: centre.id },
    { name: 'Lívia Prates', email: 'livia@demo.test', storeId: north.id },
  ];
  for (const [place, seller] of team.entries())
    await sellerService.create(admin, { ...seller, crmId: `V${place + 1}`, phone: `1198765300${place + 1}` });
}
