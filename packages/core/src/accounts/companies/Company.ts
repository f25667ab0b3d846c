import type { DaySchedule, Recurrence } from '@balcao/contracts';
import { BelongsTo, Column, DataType, HasMany, Table } from 'sequelize-typescript';
import { DatedRecord } from '../../infra/database/index.ts';
import { CompanySetting } from './CompanySetting.ts';
import { Plan } from './Plan.ts';

@Table({ tableName: 'companies' })
export class Company extends DatedRecord<Company> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare email: string;
  @Column(DataType.TEXT) declare phone: string;
  @Column(DataType.BOOLEAN) declare active: boolean;
  @Column(DataType.JSONB) declare schedules: DaySchedule[];
  @Column(DataType.DATEONLY) declare dueDate: string | null;
  @Column(DataType.SMALLINT) declare dueDay: number | null;
  @Column(DataType.TEXT) declare recurrence: Recurrence;
  @Column(DataType.TEXT) declare billingName: string;
  @Column(DataType.TEXT) declare addressZipCode: string;
  @Column(DataType.TEXT) declare addressStreet: string;
  @Column(DataType.TEXT) declare addressDistrict: string;
  @Column(DataType.TEXT) declare addressCity: string;
  @Column(DataType.TEXT) declare addressState: string;
  /** Null in the row of a deleted company, for as long as its other rows are being removed. */
  @Column(DataType.BIGINT) declare planId: number;
  @BelongsTo(() => Plan, 'planId') declare plan: Plan;
  @HasMany(() => CompanySetting, 'companyId') declare settings: CompanySetting[];
}
