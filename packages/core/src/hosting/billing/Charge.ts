import type { Recurrence } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';
import type { ProviderName } from './providers/provider.ts';

@Table({ tableName: 'charges' })
export class Charge extends CompanyRecord<Charge> {
  @Column(DataType.BIGINT) declare invoiceId: number;
  @Column(DataType.TEXT) declare provider: ProviderName;
  @Column(DataType.TEXT) declare reference: string;
  @Column(DataType.TEXT) declare detail: string;
  @Column(DataType.DECIMAL) declare value: string;
  @Column(DataType.TEXT) declare recurrence: Recurrence;
  @Column(DataType.TEXT) declare code: string | null;
  @Column(DataType.DATE) declare expiresAt: Date;
  @Column(DataType.INTEGER) declare polls: number;
  @Column(DataType.DECIMAL) declare received: string;
  @Column(DataType.DECIMAL) declare refunded: string;
  @Column(DataType.BOOLEAN) declare isApplied: boolean;
}
