import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';

@Table({ tableName: 'quick_messages' })
export class QuickMessage extends CompanyRecord<QuickMessage> {
  @Column(DataType.TEXT) declare shortcode: string;
  @Column(DataType.TEXT) declare message: string;
  @Column(DataType.BOOLEAN) declare geral: boolean;
  @Column(DataType.BOOLEAN) declare status: boolean;
  @Column(DataType.BIGINT) declare userId: number | null;
  @Column(DataType.BIGINT) declare fileId: number | null;
  @BelongsTo(() => StoredFile, 'fileId') declare file: StoredFile | null;
}
