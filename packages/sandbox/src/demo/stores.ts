import { sellerService, storeService } from '@balcao/core';
import type { DemoCompany } from './company.ts';

export async function seedStores({ staff: { admin } }: DemoCompany): Promise<void> {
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
  const team = [
    { name: 'Ester Campos', email: 'admin@demo.test', storeId: centre.id },
    { name: 'Caetano Pires', email: 'caetano@demo.test', storeId: centre.id },
    { name: 'Lívia Prates', email: 'livia@demo.test', storeId: north.id },
  ];
  for (const [place, seller] of team.entries())
    await sellerService.create(admin, { ...seller, crmId: `V${place + 1}`, phone: `1198765300${place + 1}` });
}
