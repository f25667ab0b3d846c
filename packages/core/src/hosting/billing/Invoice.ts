import type { Recurrence } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'invoices' })
export class Invoice extends CompanyRecord<Invoice> {
  @Column(DataType.TEXT) declare detail: string;
  @Column(DataType.DECIMAL) declare value: string;
  @Column(DataType.TEXT) declare recurrence: Recurrence;
  @Column(DataType.DATEONLY) declare dueDate: string;
  @Column(DataType.TEXT) declare status: 'open' | 'paid' | 'refunded' | 'withdrawn';
  @Column(DataType.DATE) declare paidAt: Date | null;
}

/** What is bought, and for how much. */
export type Offer = Pick<Invoice, 'detail' | 'value' | 'recurrence'>;

export const offerOf = ({ detail, value, recurrence }: Offer): Offer => ({ detail, value, recurrence });
