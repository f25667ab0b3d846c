import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'stores' })
export class Store extends CompanyRecord<Store> {
  @Column(DataType.TEXT) declare crmId: string;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare address: string;
  @Column(DataType.TEXT) declare phone: string;
  @Column(DataType.BOOLEAN) declare isActive: boolean;
}

@Table({ tableName: 'sellers' })
export class Seller extends CompanyRecord<Seller> {
  @Column(DataType.BIGINT) declare storeId: number | null;
  @Column(DataType.TEXT) declare crmId: string;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare phone: string;
  @Column(DataType.TEXT) declare email: string;
  @Column(DataType.BOOLEAN) declare isActive: boolean;

  @BelongsTo(() => Store, 'storeId') declare store: Store | null;
}
