import type { PaymentOption, Quote as QuoteContract } from '@balcao/contracts';
import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { Seller, Store } from '../../accounts/stores/index.ts';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'quotes' })
export class Quote extends CompanyRecord<Quote> {
  @Column(DataType.BIGINT) declare contactId: number;
  @Column(DataType.BIGINT) declare ticketId: number | null;
  @Column(DataType.BIGINT) declare messageId: number | null;
  @Column(DataType.BIGINT) declare dealId: number | null;
  @Column(DataType.BIGINT) declare userId: number | null;
  @Column(DataType.BIGINT) declare motorcycleId: number;
  @Column(DataType.TEXT) declare motorcycleName: string;
  @Column(DataType.DECIMAL) declare listPrice: string;
  @Column(DataType.DECIMAL) declare price: string;
  @Column(DataType.JSONB) declare options: PaymentOption[];
  @Column(DataType.TEXT) declare body: string;
  @Column(DataType.TEXT) declare origin: QuoteContract['origin'];
  @Column(DataType.TEXT) declare originId: string;
  @Column(DataType.TEXT) declare originName: string;
  @Column(DataType.TEXT) declare status: QuoteContract['status'];
  @Column(DataType.INTEGER) declare revision: number;
  @Column(DataType.BIGINT) declare sellerId: number | null;
  @Column(DataType.BIGINT) declare storeId: number | null;
  @Column(DataType.DATE) declare decidedAt: Date | null;

  @BelongsTo(() => Seller, 'sellerId') declare seller: Seller | null;
  @BelongsTo(() => Store, 'storeId') declare store: Store | null;
}
