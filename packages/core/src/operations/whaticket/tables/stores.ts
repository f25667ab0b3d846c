import type { Mapping, Row } from '../../moveIn/index.ts';

const reachable = (row: Row) => ({
  crm_id: row.text('crmId'),
  name: row.text('name'),
  phone: row.digits('phone'),
  is_active: row.flag('isActive', true),
});

export const stores: Mapping = {
  table: 'Stores',
  into: 'stores',
  needs: ['id', 'name', 'address', 'phone'],
  convert: (row) => ({ ...reachable(row), address: row.text('address') }),
};

export const sellers: Mapping = {
  table: 'Sellers',
  into: 'sellers',
  needs: ['name', 'phone', 'email'],
  refers: { storeId: 'Stores' },
  convert: (row) => ({ ...reachable(row), email: row.text('email'), store_id: row.idOf('storeId') }),
};
