import { PRODUCT_LIMITS, products } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { assertRoomIn, assertUnique, defineResource } from '../../accounts/crud/index.ts';
import { CompanyRecord, sql } from '../../infra/database/index.ts';
import { room } from '../../infra/realtime/index.ts';

/** A deal copies its name and price, so changing or deleting one changes no deal. */
@Table({ tableName: 'products' })
export class Product extends CompanyRecord<Product> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare code: string;
  @Column(DataType.DECIMAL) declare price: string;
}

export const productService = defineResource({
  contract: products,
  model: Product,
  notFound: 'ERR_NO_PRODUCT_FOUND',
  searchIn: ['name', 'code'],
  order: sql`fold(name)`,
  views: (product) => [{ rooms: [room.holders('deals.manage')], record: product }],
  async save(actor, product, changes) {
    if (product.isNewRecord)
      await assertRoomIn('products', sql`company_id = ${actor.companyId}`, PRODUCT_LIMITS.count);
    await assertUnique(product.set(changes), 'name', 'ERR_DUPLICATED_NAME');
    await product.save();
  },
  remove: (_actor, product) => product.destroy(),
});
