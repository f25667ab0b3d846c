import type { Setting } from '@balcao/contracts';
import { Column, DataType, Model, Table } from 'sequelize-typescript';

/** Lets a page of companies load its settings together. `settings` reads and writes those of one. */
@Table({ tableName: 'settings' })
export class CompanySetting extends Model<Setting & { companyId: number }> {
  @Column({ type: DataType.BIGINT, primaryKey: true }) declare companyId: number;
  @Column({ type: DataType.TEXT, primaryKey: true }) declare key: string;
  @Column(DataType.TEXT) declare value: string;
}
